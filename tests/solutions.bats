#!/usr/bin/env bats
# The pasteable files: they compile anywhere, and the fast ones agree with the plain ones.

load helpers

# each_pasteable FUNCTION: calls it with a file and the name of its problem.
each_pasteable() {
  local name file
  for name in maze bomberman temple; do
    for file in "$ROOT/solutions/$name".c "$ROOT/solutions/$name/fast.c"; do
      cp "$file" alone.c
      "$1" "$file" "$name" || fail "$file"
    done
  done
}

answers_the_small_tests() {
  local input
  for input in "$ROOT/testdata/$1"/0[1-4]*.in; do
    ./alone <"$input" | cmp - "${input%.in}.out" || return
  done
}

# variant FILE NAME VALUE: prints a solution with one of its constants changed.
variant() {
  grep -q "$2 = [0-9]" "$ROOT/solutions/$1" || fail "$1 has no $2" || return
  sed "s/$2 = [0-9][0-9]*/$2 = $3/" "$ROOT/solutions/$1"
}

# same_answers PROBLEM FILE OTHER_FILE COUNT SIDE
same_answers() {
  local flags=(-std=c99 -O1) seed
  if has_sanitizers; then flags+=('-fsanitize=address,undefined' -fno-sanitize-recover=all); fi
  cc "${flags[@]}" "$2" -o one
  cc "${flags[@]}" "$3" -o other
  for seed in 11 12 13; do
    random_cases "$1" "$seed" "$4" "$5" >in
    ./one <in >one.out
    ./other <in >other.out
    equal $(($(wc -l <one.out))) "$4"
    cmp one.out other.out
  done
}

# agree PROBLEM COUNT SIDE [KIND]: the fast solution and the plain one, on cases of that kind.
agree() { same_answers "${4:-$1}" "$ROOT/solutions/$1/fast.c" "$ROOT/solutions/$1.c" "$2" "$3"; }

# patch_agrees PROBLEM PATCH COUNT SIDE
patch_agrees() {
  mistake "$1" "$2" patched.c
  same_answers "$1" "$ROOT/solutions/$1/fast.c" patched.c "$3" "$4"
}

is_plain() {
  [ -z "$(tr -d '\n -~' <"$1")" ] && [ "$(wc -c <"$1")" -lt 16000 ] &&
    ! grep -Eq '#include "|#pragma|__builtin|__attribute__|intrin' "$1"
}

@test "each file is ASCII, under 16 KB, and free of what old judges refuse" {
  each_pasteable is_plain
}

compiles_cleanly_with() {
  needs "$1"
  local compiler=("$@")
  check() { "${compiler[@]}" -O2 -Wall -Wextra -Wpedantic -Wno-long-long -Wvla -Werror alone.c -o alone && answers_the_small_tests "$2"; }
  each_pasteable check
}

@test "each compiles alone as C99 with gcc" { compiles_cleanly_with gcc -std=c99; }

@test "each compiles alone as C99 with clang, with unsigned char" {
  compiles_cleanly_with clang -std=c99 -funsigned-char
}

@test "each compiles alone as C++98" { compiles_cleanly_with c++ -x c++ -std=c++98; }

@test "each is right as a 32-bit build" {
  echo '#include <stdio.h>
    int main(void) { return 0; }' >probe.c
  local compiler
  for compiler in cc /usr/bin/gcc clang ''; do
    [ "$compiler" ] || skip "no 32-bit build here"
    if { $compiler -m32 probe.c -o probe && ./probe; } 2>/dev/null; then break; fi
  done
  compiles_cleanly_with "$compiler" -m32 -std=c99
}

@test "the two mazes agree" { agree maze 60 100; }
@test "the two mazes agree on small grids" { agree maze 800 12; }
@test "the two mazes agree in long corridors" { agree maze 100 80 winding-maze; }
@test "maze agrees with DFS" { patch_agrees maze dfs 500 5; }
@test "the two bombermen agree" { agree bomberman 150 50; }
@test "the two bombermen agree on rows of several words" { agree bomberman 30 200; }
@test "the two bombermen agree in long corridors" { agree bomberman 40 100 winding-bomberman; }
@test "bomberman agrees with DFS" { patch_agrees bomberman dfs 800 10; }
@test "the two temples agree" { agree temple 1000 6; }

@test "temple agrees with a search that has no pruning" {
  sed 's/parity_fits() && //' "$RIGHT" >unpruned.c
  same_answers temple "$ROOT/solutions/temple.c" unpruned.c 1000 5
}

@test "temple's dynamic program alone agrees with both searches" {
  variant temple/fast.c MAX_TRIES 0 >no-search.c
  same_answers temple no-search.c "$ROOT/solutions/temple.c" 1000 6
  same_answers temple no-search.c "$ROOT/solutions/temple/fast.c" 300 8
}

# count_steps MOST INPUT: count-steps.c describes the lines.
count_steps() {
  [ -x count-steps ] || cc -std=c99 -O2 "$ROOT/tests/count-steps.c" -o count-steps
  ./count-steps "$1" <"$2" >steps
  equal "$(wc -l <steps)" "$(wc -l <"${2%.in}.out")"
}

# That is about 10 ms in C, and half a second in Python.
@test "parity alone gets through each temple test in 1.5 million steps" {
  for input in "$ROOT"/testdata/temple/*.in; do
    count_steps 1500000 "$input"
    total=$(awk '$1 == "right" { total += $2 } END { print total + 0 }' steps)
    ((total > 0 && total < 1500000)) || fail "$total steps on $input"
  done
}

@test "without parity, 200 temple boards take 4 million steps each, with S on every side of D" {
  count_steps 4000000 "$ROOT/testdata/temple/13-wrong-parity.in"
  equal "$(grep -c '^wrong' steps) $(grep -c '^wrong 4000000 ' steps)" '200 200'
  sides=$(awk '$1 == "wrong" { print ($3 > 0) - ($3 < 0), ($4 > 0) - ($4 < 0) }' steps | sort -u)
  equal "$(grep -c . <<<"$sides")" 8
}
