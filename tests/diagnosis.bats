#!/usr/bin/env bats
# Why a program is wrong: the failing case, shrinking, drawings, hints and stress.

load helpers

# Every known mistake is found by the command, gets its own hint only, and shrinks to a small valid
# input on which it still fails.
finds_every_mistake() {
  local problem=$1 patch due
  needs patch
  judge export "$problem" --format icpc --out package
  cc package/input_validators/validator/*.c -o validator
  for patch in "$ROOT/solutions/$problem"/*.patch; do
    echo "$patch"
    due=$(sed -n 's/^Verdict: //p' "$patch")
    [ "$due" != RE ] || has_sanitizers || continue
    rm -rf found && mkdir found
    judge "${@:2}" "$patch" --save found/1.in
    verdict "$due"
    says "Hint: $(sed -n 's/^Mistake: //p' "$patch")."
    equal "$(count_lines '^Hint')" 1
    says "$(<found/1.in)"
    [ "$(wc -c <found/1.in)" -lt 90 ]
    run ./validator <found/1.in
    exits 42
    "$JUDGE" explain "$problem" found/1.in | sed -n 's/^Case [^:]*: //p' >found/1.out
    judge "$problem" "$patch" --tests found
    verdict "$due"
  done
}

@test "the testdata rejects each mistake in maze" { finds_every_mistake maze maze; }
@test "the testdata rejects each mistake in bomberman" { finds_every_mistake bomberman bomberman; }
@test "the testdata rejects each mistake in temple" { finds_every_mistake temple temple; }
@test "stress finds each mistake in maze" { finds_every_mistake maze stress maze --seed 1 --seconds 60; }
@test "stress finds each mistake in bomberman" { finds_every_mistake bomberman stress bomberman --seed 2 --seconds 60; }
@test "stress finds each mistake in temple" { finds_every_mistake temple stress temple --seed 3 --seconds 60; }

@test "the first failing case is named by file, number and line" {
  judge temple "$ROOT/solutions/temple/start-unmarked.patch"
  says 'First failure: 02-small-traps.in, case 2, line 4: expected "NO", got "YES"'
  says $'2 2 3\nSD\n.X\n0 0 0'
}

@test "a crash is traced to its case, though it lost the answers before it" {
  sed 's/memset(on_walk/if (seconds == 4 \&\& cols == 2) *(volatile int *)0 = 0; &/' "$RIGHT" >my.c
  judge temple my.c
  verdict RE
  says 'First failure: 02-small-traps.in, case 6, line 16'
  never_says Hint
}

@test "state left over is noticed" {
  judge temple "$ROOT/solutions/temple/grid-survives.patch"
  says 'Case 2 passes alone, fails after this case'
}

@test "a short array shrinks to the smallest grid that outgrows it" {
  sed 's/row >= rows/row >= (rows < 99 ? rows : 99)/' "$ROOT/solutions/maze/bfs.c" >my.c
  judge maze my.c --save found.in
  verdict WA
  equal "$(head -n 1 found.in)" '100 1'
  never_says Hint
  judge stress maze my.c --seed 1 --seconds 60
  verdict WA
}

@test "a slow program is told the test and its idea" {
  judge temple "$ROOT/solutions/temple/no-parity.c" --save found.in
  verdict TLE
  says 'Nothing was saved'
  [ ! -e found.in ]
  says 'The test 13-wrong-parity is there to teach this: parity pruning'
  says 'Hint: No parity pruning'
}

@test "a mistake is known in any order of neighbours, and Yes for YES is known" {
  mistake temple never-unmarks first.c
  sed 's/{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}/{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}/' first.c >my.c
  judge temple my.c
  says 'Hint: Visited marks are never undone'
  sed 's/"YES"/"Yes"/' "$RIGHT" >my.c
  judge temple my.c
  says 'Hint: The answers are in the wrong letter case'
}

@test "a mistake is known behind the usual right prunings" {
  mistake temple start-unmarked first.c
  sed 's/= parity_fits()/= seconds < rows * cols \&\& parity_fits()/' first.c >my.c
  judge temple my.c
  says 'Hint: S is not marked'
}

@test "faults of printing are named, and not buried under a drawing" {
  local edit
  for edit in 's/puts(escaped/printf(escaped/:on one line' 's/puts(escaped/(void)(escaped/:Nothing is printed' \
    's/^    return 0;/puts("NO");/:One answer too many' 's/"NO"/"NO！"/:outside ASCII'; do
    sed "${edit%:*}" "$RIGHT" >my.c
    judge temple my.c
    says 'Shrunk to'
    says "${edit#*:}"
    never_says '      1 2'
  done
}

@test "an unknown mistake gets no hint" {
  local edit
  for edit in 's/escaped ? "YES"/escaped \&\& seconds != 5 ? "YES"/' 's/"YES"/"NO"/' 's/k < 4/k < 3/'; do
    sed "$edit" "$RIGHT" >my.c
    judge temple my.c
    verdict WA
    never_says Hint
  done
}

@test "a wrong expected file is pointed out, not blamed on the program" {
  mkdir tests
  printf '2 2 1\nSD\n..\n0 0 0\n' >tests/a.in
  echo NO >tests/a.out
  judge temple --tests tests
  says 'Check the expected file of a.in'
  never_says Shrunk
}

@test "--save replaces an earlier input, but never a source or a test" {
  mistake temple start-unmarked my.c
  cp my.c before.c
  judge temple my.c --save my.c
  refused 'not a spare temple input'
  cmp my.c before.c
  random_cases temple 1 5 4 | tee kept.in >spare.in
  touch kept.out
  judge temple my.c --save kept.in
  refused 'not a spare'
  judge temple my.c --save spare.in
  equal "$(head -n 1 spare.in)" '2 2 3'
}

@test "stress passes a right program, prints its seed, and repeats with it" {
  judge stress temple "$RIGHT" --seconds 0.2
  verdict AC
  says 'with --seed '
  mistake maze pops-like-a-stack my.c
  judge stress maze my.c --seed 9
  local first=${lines[${#lines[@]} - 1]}
  judge stress maze my.c --seed 9
  says "$first"
}

@test "stress reports a case on which a program hangs" {
  sed 's/memset(on_walk/if (rows == 3) for (;;); &/' "$RIGHT" >my.c
  judge stress temple my.c --seed 1 --time-limit 0.1
  verdict TLE
  says $'\n\n3 '
}

@test "every drawn route, walk and blast is true" {
  local problem
  for problem in maze:9 temple:6 bomberman:9; do
    random_cases "${problem%:*}" 5 600 "${problem#*:}" >in
    "$JUDGE" explain "${problem%:*}" <in >drawn
    run awk -v problem="${problem%:*}" -f "$ROOT/tests/check-drawings.awk" in drawn
    equal "${#lines[@]}" 1
    [ "$output" -gt 100 ]
  done
}

# explains PROBLEM INPUT WORDS, with / for a line end.
explains() {
  tr / '\n' <<<"$2" >in
  judge explain "$1" in
  exits 0 && says "$3"
}

@test "NO comes with its simplest reason" {
  explains temple '2 2 2/SD/..' 'Parity'
  explains temple '2 4 1/S..D/....' 'Too far: the shortest walk to D takes 3 moves'
  explains temple '2 2 5/SD/..' 'Too few cells'
  explains temple '2 2 2/SX/XD' 'Door cut off'
  explains temple '2 4 3/SD../X...' 'No such walk'
  explains maze '1 4/0 0 1 0/1 1 1 4' 'S can reach 2 cells'
}

@test "a wrong bomb is told why it loses" {
  mkdir tests
  printf '5 7 1 2\n#######\n#...G.#\n#.#G###\n#.#####\n#######\n0 0 0 0\n' >tests/a.in
  echo '1 3 2' >tests/a.out
  local mistake
  for mistake in 'ignores-reach:is unreachable' 'first-tie-bfs:tie rule' 'blast-stops:but it kills 2, not 1'; do
    judge bomberman "$ROOT/solutions/bomberman/${mistake%:*}.patch"
    says "${mistake#*:}"
  done
  sed 's/kills > best_kills ||/best_kills < 0 || kills < best_kills ||/' "$ROOT/solutions/bomberman/bfs.c" >my.c
  judge bomberman my.c --tests tests
  says 'has fewer kills'
}

@test "explain crops a large grid, takes typed input, and names a bad line" {
  judge explain maze "$ROOT/testdata/maze/09-diagonal-snake.in"
  says 'Cropped to rows'
  [ "${#lines[@]}" -lt 90 ]
  explains temple $'\xEF\xBB\xBF 2 2 1\r//s d\r/. .' 'Case 1, line 1: YES'
  printf '2 2 1\nSD\n..\n2 2 1\nSD\n.\n' >in
  judge explain temple in
  refused 'line 6: expected a row of 2 cells'
  says 'Case 1'
}
