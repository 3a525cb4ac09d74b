#!/usr/bin/env bats
# Finding tests, and reading them: nothing is passed over, and nothing doubtful gets a verdict.

load helpers

@test "tests are found at any depth, and in natural order" {
  adder my.c -
  pair sum10 '5 0' 5
  pair sum2 '4 0' 4
  pair secret/deep/1 '5 3' 8
  judge my.c --tests tests
  verdict WA
  says '2/3 tests'
  equal "$(awk '/ ms / { printf "%s ", $1 }' <<<"$output")" 'secret/deep/1 sum2 sum10 '
}

@test "the other usual ways to name a pair work too" {
  adder my.c +
  mkdir -p tests/{input,output}
  echo '1 2' | tee tests/{a.IN,b.in.txt,input3.txt,4_in.txt} >tests/input/5.txt
  echo 3 | tee tests/{a.ANS,b.out.txt,output3.txt,4_out.txt} >tests/output/5.txt
  echo notes >tests/README.txt
  judge my.c --tests tests/
  says 'AC my.c: 5/5 tests'
}

@test "whatever looks like a test and cannot be used is named, all at once" {
  adder my.c +
  pair good '1 2' 3
  pair stale '1 2' 3
  echo 4 >tests/stale.ans
  echo 3 >tests/orphan.out
  echo '1 2' >tests/input7.txt
  touch tests/packed.in.gz
  ln -s nowhere tests/dangling.in
  judge my.c --tests tests
  refused 'tests/stale.ans and tests/stale.out differ'
  for name in orphan.out input7.txt packed.in.gz dangling.in; do says "tests/$name"; done
  never_says good
}

@test "two answers that agree are one, and a circle of links is refused" {
  adder my.c +
  pair 1 '1 2' 3
  printf '3\r\n' >tests/1.ans
  judge my.c --tests tests
  says 'AC my.c: 1/1 tests'
  ln -s . tests/again
  judge my.c --tests tests
  refused circle
}

@test "an expected file in GBK is named as the cause, unless the program matches it" {
  pair 1 1 $'\xc6\xe6\xca\xfd'
  c_program my.c 'puts("奇数");'
  judge my.c --tests tests
  refused 'is not UTF-8'
  c_program my.c 'puts("\xc6\xe6\xca\xfd");'
  judge my.c --tests tests
  verdict AC
}

@test "a long line is shown where it differs, in whole characters" {
  local long=这是一行很长很长很长很长很长很长很长很长很长很长很长的中文
  pair 1 1 "${long}甲"
  c_program my.c "puts(\"${long}乙\");"
  judge my.c --tests tests
  verdict WA
  grep -q '^1 .*expected "\.\.\..*中文甲", got "\.\.\..*中文乙"' <<<"$output"
  never_says '\x'
}

@test "a test that changes during the run gives no verdict" {
  needs_confinement
  pair 1 1 ok
  pair 2 2 ok
  c_program my.c 'sleep(2); puts("ok");'
  "$JUDGE" my.c --tests tests --jobs 1 --time-limit 20 >log 2>&1 3>&- &
  local judging=$!
  eventually programs_are_running
  echo other >tests/2.out
  status=0
  wait $judging || status=$?
  output=$(<log)
  refused 'was changed while the judge was running'
}

@test "the verdicts line up, however long a name is" {
  adder my.c +
  pair a '1 1' 2
  pair secret/a-name-of-more-than-24-columns '1 2' 3
  judge my.c --tests tests
  verdict AC
  equal "$(awk '/ ms / { print index($0, " AC ") }' <<<"$output" | uniq)" 38
}
