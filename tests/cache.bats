#!/usr/bin/env bats
# The cache: a build is used again only if it is whole, and all that it came from is unchanged.

load helpers

@test "files deleted, emptied or cut short in the cache are built again" {
  needs python3
  own_cache
  ok_problem
  c_program my.c 'puts("ok");'
  echo 'print("ok")' >my.py
  local damage program
  for damage in true 'rm -f' 'truncate -s 0' 'truncate -s 40' 'chmod a-x'; do
    # shellcheck disable=SC2086 # a command and its options
    find cache -path 'cache/program-*' -name 'main*' -exec $damage {} +
    for program in my.c my.py; do
      judge ok $program
      verdict AC
    done
  done
}

@test "damaged knowledge is built again" {
  own_cache
  judge explain maze "$ROOT/problems/maze/demo.in"
  truncate -s 2000 cache/knowledge-*/library.so
  judge explain maze "$ROOT/problems/maze/demo.in"
  exits 0
  says 'A shortest route'
}

@test "a changed compiler, or a changed header of the system, is noticed" {
  ok_problem
  mkdir bin
  c_program my.c 'puts(WORD);'
  local word
  for word in ok no ok; do
    printf '#!/bin/sh\nexec cc -DWORD=\\"%s\\" "$@"\n' $word >bin/mycc
    chmod +x bin/mycc
    CC=$PWD/bin/mycc judge ok my.c
    if [ $word = ok ]; then verdict AC; else verdict WA; fi
  done
  mkdir copy
  cp -R "$ROOT"/{judge.sh,Makefile,tools} copy
  c_program my.c 'puts(WORD);' '#include <word.h>'
  for word in ok no; do
    echo "#define WORD \"$word\"" >copy/tools/languages/include/word.h
    reuse_judge "$GRIDJUDGE_CACHE" copy
    run copy/judge.sh ok my.c
    if [ $word = ok ]; then verdict AC; else verdict WA; fi
  done
}

@test "a checker's build that is deleted during a run gives no verdict" {
  needs python3
  own_cache
  ok_problem
  echo 'import sys; sys.exit(open(sys.argv[2]).read() != "ok")' >library/problems/ok/checker.py
  c_program my.c "fclose(fopen(\"started\", \"w\")); while (access(\"$PWD/go\", F_OK)) usleep(10000);"
  "$JUDGE" ok my.c --time-limit 60 >said 2>&1 3>&- &
  has_started() { find "$TMPDIR" -name started | grep -q .; }
  eventually has_started
  rm cache/program-*/*.py*
  touch go
  wait $! && status=0 || status=$?
  output=$(<said)
  refused 'the cache was changed'
}

@test "a full disk is exit 2, and leaves no verdict behind" {
  unshare -rm true || skip "needs a mount namespace"
  own_cache
  ok_problem
  c_program my.c 'puts(table[getchar()] ? "no" : "ok");' 'int table[1000000] = {1};'
  mkdir small
  export JUDGE
  # shellcheck disable=SC2016 # the inner shell expands it
  run unshare -rm bash -c 'mount -t tmpfs -o size=16m none small && cp -R cache/judge small
    find small -name "*.mark" -exec touch {} +
    export GRIDJUDGE_CACHE=$PWD/small
    for room in 0 60 3000; do
      cat /dev/zero >small/filler 2>/dev/null; truncate -s -${room}K small/filler
      "$JUDGE" ok my.c; echo "status $?"
    done
    rm small/filler; "$JUDGE" ok my.c'
  equal "$(count_lines '^status 2$')" 3
  never_says CE
  verdict AC
}

@test "a large table compiles, and the cache stays bounded and keeps what is not its own" {
  own_cache
  mkdir cache/{program-notes,report-20190101}
  touch -t 201901010000 cache/report-20190101
  local number
  for number in 1 2 3; do
    mkdir "cache/program-00000000000000000123456789abcde$number"
    truncate -s 200M "cache/program-00000000000000000123456789abcde$number/main"
    touch -t "20200${number}010000" "cache/program-00000000000000000123456789abcde$number"
  done
  judge_c 'table[getchar()][1] = 1; if (table[0][0]) puts("ok");' 'int table[3000][3000] = {1};' --memory-limit 128
  verdict AC
  equal "$(echo cache/program-00000000000000000123456789abcde? cache/program-n*)" \
    'cache/program-00000000000000000123456789abcde2 cache/program-00000000000000000123456789abcde3 cache/program-notes'
  [ -d cache/report-20190101 ]
}

@test "the precompiled header changes nothing that compiles" {
  needs c++
  ok_problem
  local main='int main() { std::vector<int> v(1); std::cout << (sizeof v[0] == SIZE ? "ok" : "no"); }'
  printf '// mine\n#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n#define SIZE 4\n%s\n' "$main" >my.cpp
  judge ok my.cpp
  verdict AC
  printf '#define _GLIBCXX_ASSERTIONS\n#include <bits/stdc++.h>\nint main() { std::vector<int> v(9); v.clear(); v[3] = 1; puts("ok"); }\n' >my.cpp
  judge ok my.cpp --seconds 0.01
  verdict RE
  printf '#include <bits/stdc++.h>\nusing namespace std;\nint y1;\nint main() {}\n' >my.cpp
  judge ok my.cpp
  verdict CE
  printf '#include <cstdio>\n#include <iostream>\nusing namespace std;\nint queue;\nint main() { puts("ok"); }\n' >my.cpp
  judge ok my.cpp
  verdict AC
  printf '#include <iostream>\nint main() { std::queue<int> forgotten; }\n' >my.cpp
  judge ok my.cpp
  verdict CE
}

# small_checkout FOLDER WORD: the real launcher and Makefile, around a judge that only says that word.
small_checkout() {
  mkdir -p "$1/tools"/{cli,messages}
  cp "$ROOT"/{judge.sh,Makefile} "$1"
  cp "$ROOT/tools/launch.sh" "$1/tools"
  cp "$ROOT/tools/messages/say.sh" "$1/tools/messages"
  c_program "$1/tools/cli/main.c" "puts(\"$2\");"
}

@test "a damaged judge is built again" {
  export GRIDJUDGE_CACHE=$PWD/cache
  small_checkout copy whole
  copy/judge.sh
  sleep 0.05 # file times move in steps
  find cache/judge -type f -size +8 -exec truncate -s 2000 {} +
  equal "$(copy/judge.sh)" whole
}

@test "the judge is built again when a source changes, even if its date is set back" {
  small_checkout copy old
  equal "$(copy/judge.sh)" old
  sleep 0.05 # file times move in steps
  c_program copy/tools/cli/main.c 'puts("new");'
  touch -t 200001010000 copy/tools/cli/main.c
  equal "$(copy/judge.sh)" new
}

@test "sources with dates in the future are built once, and a read-only checkout builds in the home folder" {
  mkdir 'my home'
  small_checkout 'my copy' built
  find 'my copy' -exec touch -t 209901010000 {} +
  touch 'my copy/.build' # so that nobody, even root, can make that folder
  export HOME="$PWD/my home"
  unset GRIDJUDGE_CACHE XDG_CACHE_HOME
  run 'my copy/judge.sh'
  equal "$output" built
  CC=false run 'my copy/judge.sh'
  equal "$output" built
  exits 0
  [ -d 'my home/.cache/gridjudge/judge' ]
}
