#!/usr/bin/env bats
# Toolchains as users have them: outside the system's folders, and behind wrappers.

load helpers

# shim NAME TARGET: a wrapper that needs a file in the user's home, as those of asdf and pyenv do.
shim() {
  mkdir -p shims
  echo "$2" >"$1.version"
  # shellcheck disable=SC2016 # the shim expands it
  printf '#!/bin/sh\nexec "$(cat "%s")" "$@"\n' "$PWD/$1.version" >"shims/$1"
  chmod +x "shims/$1"
  PATH=$PWD/shims:$PATH
}

@test "C, Java and Python work through a shim" {
  needs javac
  needs python3
  ok_problem
  local tool program
  for tool in cc javac python3; do shim $tool "$(command -v $tool)"; done
  c_program my.c 'puts("ok");'
  echo 'class A { public static void main(String[] a) { System.out.println("ok"); } }' >my.java
  echo 'print("ok")' >my.py
  for program in my.c my.java my.py; do
    judge ok $program
    verdict AC
  done
}

@test "the options that a wrapper adds are kept, though it needs the user's files" {
  needs gcc
  ok_problem
  printf '#!/bin/sh\nexec "%s" -DWORD="\\"ok \\"" "$@"\n' "$(command -v gcc)" >with-word
  chmod +x with-word
  shim cc "$PWD/with-word"
  c_program my.c 'puts(WORD);'
  judge ok my.c
  verdict AC
}

@test "a program in C23 is told the setting that compiles it, and that setting works" {
  ok_problem
  echo 'int puts(const char *); int main() { constexpr int yes = 1; puts(yes ? "ok" : nullptr); }' >my.c
  cc -std=gnu2x my.c 2>/dev/null || skip "needs a compiler with C23"
  judge ok my.c
  verdict CE
  says "CC='cc -std=gnu2x' before the judge's command"
  CC='cc -std=gnu2x' judge ok my.c
  verdict AC
}

@test "in C, auto has the meaning that its author knew" {
  judge_c 'auto half = 1 / 2.0; puts(half > 0 ? "ok" : "no");'
  verdict AC
  judge_c 'auto int half = 1 / 2.0; puts(half > 0 ? "no" : "ok");'
  verdict AC
}

@test "CC may be ccache and a compiler, or a compiler and its flags" {
  needs ccache
  ok_problem
  c_program my.c 'puts(ONLINE_JUDGE ? "ok" : "no");'
  CCACHE_DIR=$PWD/ccache CC='ccache gcc' judge ok my.c
  verdict AC
  c_program my.c 'puts(EXTRA == 7 ? "ok" : "no");'
  CC='gcc -DEXTRA=7' judge ok my.c
  verdict AC
}

@test "a gcc in a folder of its own is used, through a ccache link too, and exposes only its software" {
  needs ccache
  needs_confinement
  ok_problem
  local libraries
  needs /usr/bin/gcc
  libraries=$(dirname "$(/usr/bin/gcc -print-libgcc-file-name)")
  mkdir -p links "my gcc"/{bin,"$(dirname "${libraries#/usr/}")"}
  cp /usr/bin/gcc 'my gcc/bin/gcc'
  cp -Rs "$libraries" "my gcc/${libraries#/usr/}"
  echo '#define WORD "ok"' >"my gcc/${libraries#/usr/}/include/mine.h"
  echo private >'my gcc/notes'
  ln -s "$(command -v ccache)" links/gcc
  c_program my.c "puts(fopen(\"$PWD/my gcc/notes\", \"r\") ? \"escaped\" : WORD);" '#include <mine.h>'
  CCACHE_DIR=$PWD/ccache CC=gcc PATH="$PWD/links:$PWD/my gcc/bin:$PATH" judge ok my.c
  verdict AC
}

@test "a module of the active virtual environment is there, and gone with it" {
  needs python3
  ok_problem
  python3 -m venv --without-pip venv
  echo 'word = "ok"' >"$(echo venv/lib/python3*/site-packages)/mine.py"
  printf 'import mine\nprint(mine.word)\n' >my.py
  PATH=$PWD/venv/bin:$PATH judge ok my.py
  verdict AC
  judge ok my.py --seconds 0.01
  verdict RE
}

@test "old C that returns the wrong thing compiles" {
  judge_c 'early(); late(); puts("ok");' 'void early(void) { return 0; } int late(void) { return; }'
  verdict AC
}

@test "Python's coding line is obeyed" {
  needs python3
  pair 1 1 奇数
  printf '# coding: gbk\nprint("\306\346\312\375")\n' >my.py
  judge my.py --tests tests
  verdict AC
}

@test "a thread that dies is RE, with the cause" {
  needs javac
  needs python3
  ok_problem
  echo 'class A { static int down() { return down() + 1; }
    public static void main(String[] a) { new Thread(() -> down()).start(); } }' >my.java
  printf 'import threading\ndef down():\n    down()\nthreading.Thread(target=down).start()\n' >my.py
  local program
  for program in my.java my.py; do
    judge ok $program --seconds 0.01
    verdict RE
    says 'stack overflow'
  done
}

@test "main may be in a nested class, and the public class need not be first" {
  needs javac
  ok_problem
  echo '/* public class Wrong */ class Aid { String s = "void main("; }
    public class Outer { static class Inner { public static void main(String... a) { System.out.println("ok"); } } }' >my.java
  judge ok my.java
  verdict AC
}
