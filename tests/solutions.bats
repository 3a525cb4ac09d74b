#!/usr/bin/env bats
# The pasteable files: they compile anywhere, and the fast ones agree with the textbook ones.

load helpers

# each_pasteable FUNCTION: calls it with a file and the name of its problem.
each_pasteable() {
  local name file
  for name in maze bomberman temple; do
    for file in "$ROOT/solutions/$name".c "$ROOT/solutions/$name"/*.c; do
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

# agree PROBLEM TEXTBOOK COUNT SIDE
agree() {
  local flags=(-std=c99 -O1) seed
  if has_sanitizers; then flags+=('-fsanitize=address,undefined' -fno-sanitize-recover=all); fi
  cc "${flags[@]}" "$ROOT/solutions/$1.c" -o fast
  cc "${flags[@]}" "$ROOT/solutions/$1/$2.c" -o textbook
  for seed in 11 12 13; do
    random_cases "$1" "$seed" "$3" "$4" >in
    ./fast <in >fast.out
    ./textbook <in >textbook.out
    equal $(($(wc -l <fast.out))) "$3"
    cmp fast.out textbook.out
  done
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
  { cc -m32 probe.c -o probe && ./probe; } 2>/dev/null || skip "no 32-bit build here"
  compiles_cleanly_with cc -m32 -std=c99
}

@test "maze agrees with BFS" { agree maze bfs 60 100; }
@test "maze agrees with BFS on small grids" { agree maze bfs 800 12; }
@test "maze agrees with DFS" { agree maze dfs 500 5; }
@test "bomberman agrees with BFS" { agree bomberman bfs 150 50; }
@test "bomberman agrees with DFS" { agree bomberman dfs 800 10; }
@test "temple agrees with the parity search" { agree temple parity 1000 6; }
@test "temple agrees with the search that prunes nothing" { agree temple no-parity 1000 5; }
