#!/usr/bin/env bats
# What a teacher gives to students.

load helpers

@test "a handout has the statement, a starter and the sample, and nothing secret" {
  needs zip
  for name in maze bomberman temple; do
    judge export $name --format handout --out $name
    exits 0
    equal "$(cd $name && find . -type f | sort | xargs)" \
      './README.txt ./check.bat ./check.sh ./compare.js ./starter.c ./statement.html ./tests/sample.in ./tests/sample.out'
    cmp $name/tests/sample.in "$ROOT/testdata/$name/01-sample.in"
    cc -std=c89 -pedantic-errors $name/starter.c -o starter
    c++ -fsyntax-only -x c++ $name/starter.c
    for input in "$ROOT/testdata/$name"/*.in; do
      equal "$(./starter <"$input" | wc -l)" "$(wc -l <"${input%.in}.out")"
    done
    run $name/check.sh starter
    exits 1
    says 'FAILED  line'
  done
  grep -q '骨头' temple/statement.html
  judge export temple --format handout --out temple.zip
  unzip -l temple.zip | grep -q ' check.bat'
}

@test "a problem that a diff cannot judge has no scripts, and export says so" {
  judge export route --format handout --out route
  says 'a diff cannot judge'
  equal "$(cd route && echo *)" 'README.txt statement.html tests'
}

# agrees CHECK: it accepts just the outputs that the judge accepts.
agrees() {
  pair 'a b/1' 5 '1 2//0.5'
  judge export temple --format handout --tests tests --out 'my & handout'
  while IFS='|' read -r due body; do
    printf '#include <stdio.h>\nint main(void) { %s; return 0; }\n' "$body" >my.c
    "$1"
    exits "$due" || fail "for $body"
    judge my.c --tests tests --seconds 0.01
    exits "$due"
  done <<'END'
0|printf("1 2 \t\r\n \n0.5\n\n\n")
0|printf("1 2\n\n0.5")
1|printf("1  2\n\n0.5\n")
1|printf("1 2\n0.5\n")
1|printf("1 2\n\n0.50\n")
1|printf("1 2\n\n0.5\n\nmore\n")
1|printf("1 2\n\n0.5\n"); return 3
1|
END
}

check_sh() { cc my.c -o my && run bash 'my & handout/check.sh' my; }

check_bat() {
  x86_64-w64-mingw32-gcc my.c -o 'my (1).exe' && cd 'my & handout' &&
    run wine cmd /c check.bat '..\my (1).exe' <<<'' 3>&- && cd ..
}

@test "check.sh agrees with the judge" { agrees check_sh; }

@test "check.bat agrees with the judge, under Wine" {
  needs wine
  needs x86_64-w64-mingw32-gcc
  export WINEPREFIX=$BATS_TEST_TMPDIR/wine WINEDEBUG=-all
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # slow to set up, and not used
  mkdir "$WINEPREFIX"
  # Wine's services start once, here. Under `run` they would hold its output open until they ended.
  { wineserver -p30 && wineboot; } &>/dev/null 3>&-
  agrees check_bat
  wineserver -k || true
}
