#!/usr/bin/env bats
# A teacher's own problems: new, generate, verify and export.

load helpers

new_problem() {
  export GRIDJUDGE_HOME="$PWD/my library"
  mine=$GRIDJUDGE_HOME
  judge new stretch
  exits 0
}

wrong_solution() { sed 's/i == 0 || //' "$mine/solutions/stretch.c"; }

@test "our problems pass verify" {
  needs patch
  judge verify
  exits 0
  equal "$(count_lines '^ok')" 12
}

@test "a new problem works at once, with no grid" {
  new_problem
  judge stretch
  verdict AC
  judge verify stretch
  exits 0
  judge list
  says 'Best stretch'
  wrong_solution >my.c
  judge stretch my.c
  verdict WA
  says $'\n1\n-1\n0\n'
  says 'Numbers 1 to 1 add up to -1'
  judge stress stretch my.c
  verdict WA
  judge show stretch
  refused 'needs a search that reports events'
}

@test "new refuses a name that is taken, a command, or not a name" {
  new_problem
  for name in stretch temple; do
    judge new $name
    refused 'is taken'
  done
  for name in grade list help; do
    judge new $name
    refused 'is a command'
  done
  judge new ../escape
  refused 'a name is'
}

@test "a statement, a solution and pairs are judged, graded and exported" {
  new_problem
  rm "$mine"/problems/stretch/{knowledge.c,limits,hints}
  mkdir class
  wrong_solution >class/wrong.c
  judge stretch class/wrong.c
  verdict WA
  judge grade stretch class --out marks --trust
  grep -q '"wrong",WA' marks/grades.csv
  judge verify stretch
  exits 0
  for format in icpc fps; do
    judge export stretch --format $format --out $format
    exits 0
  done
  judge explain stretch /dev/null
  refused 'add '"$(cd "$mine" && pwd)"/problems/stretch/knowledge.c
  judge stress stretch class/wrong.c
  refused knowledge.c
}

@test "limits may be saved as Windows saves them, and a typing slip is named" {
  new_problem
  printf '\357\273\277# mine\r\nseconds = 2.5\r\n\r\nmegabytes: 64' >"$mine/problems/stretch/limits"
  judge list
  says '2500 ms   64 MB'
  echo 'second 2' >"$mine/problems/stretch/limits"
  judge stretch
  refused "not 'second 2"
}

@test "verify names each kind of fault" {
  new_problem
  printf '1\n5\n1\n1001\n0\n' >"$mine/testdata/stretch/big.in"
  printf '2\n5  6\n0\n' >"$mine/testdata/stretch/spaced.in"
  judge generate stretch
  equal "$(<"$mine/testdata/stretch/spaced.out")" 11
  printf '1\n1\n0\n' >"$mine/testdata/stretch/02-generated.in"
  echo 1 >"$mine/testdata/stretch/02-generated.out"
  sed 's/^-3$/-4/' "$mine/problems/stretch/statement.md" >"$mine/problems/stretch/statement.zh.md"
  judge verify stretch
  exits 1
  says 'testdata/stretch/big.in: line 3: the statement promises numbers from -1000 to 1000'
  says "spaced.in: line 2: the statement's layout has \"5 6\" here"
  says 'statement.zh.md: no test equals'
  says '02-generated.in differs'
  mkdir "$mine/solutions/stretch"
  { echo '/* Verdict: TLE */' && wrong_solution; } >"$mine/solutions/stretch/claims.c"
  judge verify stretch
  exits 1
  says 'claims.c gets WA on 01-sample, not TLE'
}

@test "generate accepts no answer on which two solutions disagree" {
  new_problem
  sed 's/ending_here > 0/0/' "$mine/solutions/stretch.c" >wrong.c
  mv wrong.c "$mine/solutions/stretch.c"
  judge generate stretch
  refused 'disagree on 02-generated.in'
}

@test "the ICPC package has statements, limits, every test, a validator and the solutions" {
  needs patch
  judge export temple --format icpc --out temple
  run cat temple/problem.yaml temple/data/testdata.yaml
  says "zh: '骨头的神殿'"
  says $'time_limit: 1\n  memory: 32'
  says 'case_sensitive space_change_sensitive'
  grep -q 小狗 temple/statement/problem.zh.md
  cat temple/data/{sample,secret}/*.in | cmp - <(cat "$ROOT"/testdata/temple/*.in)
  cat temple/data/{sample,secret}/*.ans | cmp - <(cat "$ROOT"/testdata/temple/*.out)
  ls temple/submissions/{accepted/temple.c,wrong_answer/start-unmarked.c,time_limit_exceeded/no-parity.c}
  cc temple/input_validators/validator/*.c -o validator
  run ./validator <temple/data/sample/sample.in
  exits 42
  for input in '2 2 50\nSD\n..\n0 0 0\n' '2 2 1\nSD\n..\n' '2 2 1\nsd\n..\n0 0 0\n' ''; do
    run ./validator < <(printf '%b' "$input")
    exits 43
  done
}

@test "the FPS file keeps every text as it is" {
  needs xmllint
  new_problem
  # shellcheck disable=SC2016 # Markdown's backticks
  printf '# A <b> & ]]>\n\nIs `a<b`? <script>\n' >"$mine/problems/stretch/statement.md"
  printf '<&]]> 张\342\200\213\r\n' | tee "$mine/testdata/stretch/z.in" >"$mine/testdata/stretch/z.out"
  judge export stretch --format fps --out out.xml
  xpath() { xmllint --xpath "$1" out.xml; }
  equal "$(xpath 'string(/fps/item/title)')" 'A <b> & ]]>'
  equal "$(xpath 'string(//description)')" $'<p>Is <code>a&lt;b</code>? &lt;script&gt;\n</p>'
  equal "$(xpath 'string(//test_input[3])')" $'<&]]> 张\342\200\213'
  equal "$(xpath 'concat(count(//test_output), //time_limit/@unit, //memory_limit)')" 3s128
  printf '\1\n' >"$mine/testdata/stretch/z.out"
  judge export stretch --format fps --out bad.xml
  refused 'has control bytes'
  [ ! -e bad.xml ]
}

@test "the Luogu zip is flat, has one run of digits a name, and scores add up to 100" {
  needs zip
  needs unzip
  judge export maze --format luogu --out maze.zip
  unzip -q maze.zip -d inside
  cmp inside/test013.out "$ROOT/testdata/maze/13-large-rubble.out"
  equal "$(find inside -type f | grep -c .) $(find inside | grep -Ec '^inside/test[0-9]+\.(in|out)$')" '27 26'
  equal "$(awk '/score/ { sum += $2 } /memoryLimit/ { kb = $2 } END { print sum, kb }' inside/config.yml)" '100 131072'
}

@test "export overwrites nothing, and says when zip is missing" {
  echo mine >taken
  judge export maze --format fps --out taken
  refused exists
  equal "$(<taken)" mine
  judge export maze --format pdf --out new
  refused 'icpc, fps or luogu'
  mkdir bin
  for tool in bash cat mktemp mkfifo rm awk sha256sum shasum; do
    ! command -v $tool >/dev/null || ln -s "$(command -v $tool)" bin/
  done
  PATH=$PWD/bin judge export maze --format luogu --out maze.zip
  refused "needs the program 'zip'"
}

@test "an ICPC package always has the sample, and answers that a strict judge can match" {
  new_problem
  rm "$mine"/testdata/stretch/01-sample.*
  printf '4 \r\n\r\n' >"$mine/testdata/stretch/02-generated.out"
  judge export stretch --format icpc --out stretch
  equal "$(<stretch/data/sample/sample.ans)" $'4\n-3'
  echo 4 | cmp - stretch/data/secret/001-generated.ans
  printf '# \325\305\n' >"$mine/problems/stretch/statement.zh.md"
  judge export stretch --format icpc --out again
  refused 'not UTF-8'
}
