#!/usr/bin/env bats
# Programs of several files: each gets what its toolchain asks for, and nothing else can fail it.

load helpers
load grading

@test "a program takes the headers and code that it uses, as a file or as a folder" {
  ok_problem
  put lab/main.c - <<<$'#include "include/word.h"\n#include "part.c"\nvoid say(const char *);\nint main(void) { say(word()); return zero; }'
  put lab/include/word.h - <<<'const char *word(void);'
  put lab/part.c - <<<'int zero = 0;'
  put lab/words.c - <<<'const char *word(void) { return "ok"; }'
  put lab/output.c - <<<$'#include <stdio.h>\nvoid say(const char *s) { puts(s); }'
  put lab/unused.c - <<<'this does not compile'
  for program in lab/main.c lab; do
    judge ok $program
    verdict AC
  done
  put_useless lab/second.c
  judge ok lab
  refused 'several programs (main.c, second.c)'
}

@test "so do programs in Python and Java" {
  needs javac
  ok_problem
  put py/run.py - <<<$'import sys, words\nfrom pack.out import say\nsay(words.WORD)'
  put py/words.py - <<<'WORD = str("ok")'
  put py/pack/out.py - <<<$'def say(word):\n    print(word)'
  put java/Lab.java - <<<'package lab; public class Lab { public static void main(String[] a) { Out.say(); } }'
  put java/Out.java - <<<'package lab; public class Out { static void say() { System.out.println("ok"); } }'
  put src/org/app/App.java - <<<'package org.app; import org.io.*; class App { public static void main(String[] a) { Out.say(); } }'
  put src/Top.java - <<<'import org.io.Out; class Top { public static void main(String[] a) { Out.say(); } }'
  put src/org/io/Out.java - < <(sed 's/package lab/package org.io/; s/static/public static/' java/Out.java)
  for program in py/run.py py java/Lab.java src/org/app/App.java; do
    judge ok $program
    verdict AC
  done
  put_useless src/org/io/classmate.c
  judge ok src/org/app/App.java
  verdict CE
  rm -r src/org/app src/org/io/classmate.c
  judge ok src/Top.java
  verdict AC
}

@test "a program never gets a classmate's files" {
  needs_confinement
  ok_problem
  put class/good.c - <<<$'#include <stdio.h>\nvoid say(void) { puts("ok"); }\nint main(void) { say(); }'
  put class/good.py - <<<'print("ok")'
  put class/bob/say.h - <<<$'#include <stdio.h>\nvoid say(void) { puts("ok"); }'
  put class/bob/main.c - <<<$'#include "say.h"\nint main(void) { say(); }'
  put class/includes.c - <<<'#include "good.c"'
  put class/links.c - <<<'void say(void); int main(void) { say(); }'
  put class/below.c - <<<$'#include "bob/say.h"\nint main(void) { say(); }'
  put class/eve/beside.c - <<<$'#include "../bob/say.h"\nint main(void) { say(); }'
  put class/imports.py - <<<'import good'
  for program in includes.c links.c below.c eve/beside.c imports.py; do
    judge ok class/$program --seconds 0.01
    exits 1
  done
  says 'good.py is left out, because it is also a program'
  cp class/bob/say.h class
  cp class/bob/main.c class/lone.c
  judge grade ok class --out marks --trust --seconds 0.01
  for name in includes links below eve; do row "\"$name\",CE"; done
  unmarked lone 'it needs say.h'
  scores bob 100 main.c
}

@test "an unfinished file that the program does not need never fails it" {
  needs c++
  ok_problem
  put c/notes.c - <<<'void show(void) { unfinished'
  put c/notes.h - <<<'void show(void);'
  put c/prototype.c - <<<$'#include <stdio.h>\nvoid show(void);\nint main(void) { puts("ok"); }'
  put c/debug.c - <<<$'#include <stdio.h>\n#ifndef ONLINE_JUDGE\n#include "notes.h"\n#include "wide.h"\n#endif\nint main(void) { puts("ok"); }'
  iconv -t UTF-16 c/notes.h >c/wide.h
  put cpp/draft.cpp - <<<'int spare(int) { unfinished'
  put cpp/main.cpp - <<<$'#include <cstdio>\n#include <vector>\nconst int Max = 3;\nstd::vector<int> spare(Max);\nint main() { puts("ok"); }'
  put py/draft.py - <<<'def unfinished('
  put py/main.py - <<<$'def never():\n    import draft\nprint("ok")'
  for program in c/prototype.c c/debug.c cpp/main.cpp cpp py/main.py py; do
    judge ok $program
    verdict AC
  done
}

@test "the linker's word decides which files are compiled" {
  needs c++
  ok_problem
  put c/main.c - <<<'void say(void); void (*volatile action)(void) = say; int main(void) { action(); }'
  put c/a-draft.c - <<<'void say(void) { unfinished'
  put c/calls.c - <<<'void say(void); void nowhere(void); void twice(void) { say(); nowhere(); }'
  put c/extra.c - <<<$'#include <stdio.h>\nextern const char *word;\nvoid say(void) { puts(word); }'
  put c/word.c - <<<'const char *word = "ok";'
  put cpp/main.cpp - <<<$'#include <grid.h>\n#include "search.h"\nint main() { Grid g; return g.say() + NONE; }'
  put cpp/search.h - <<<'enum { NONE };'
  put cpp/include/grid.h - <<<'struct Grid { virtual int say() const; };'
  put cpp/lib/impl.cpp - <<<$'#include <cstdio>\n#include "grid.h"\nint Grid::say() const { return puts("ok") < 0; }'
  for program in c/main.c c cpp; do
    judge ok $program
    verdict AC
  done
  rm c/extra.c
  judge ok c
  verdict CE
  says 'a-draft.c:1'
}

@test "where two files could be meant, a failure is a question" {
  ok_problem
  put class/ann/main.c - <<<'void say(void); int main(void) { say(); }'
  put class/ann/old.c - <<<'void say(void) {}'
  put class/ann/say.c - <<<$'#include <stdio.h>\nvoid say(void) { puts("ok"); }'
  put class/bob.c - <<<$'#include "bob.h"\nint main(void) { puts("ok"); }'
  put class/bob.h - <<<'#include <stdio.h>'
  judge grade ok class --out marks --trust --seconds 0.01
  rows 2
  unmarked ann 'fails with old.c, but say.c may be meant'
  scores bob 100 bob.c
}

@test "Java runs the class that the file is named after, and may have its own Stack" {
  needs javac
  ok_problem
  put one/Add.java - <<<'class Aid { public static void main(String[] a) {} }
    class Add { public static void main(String[] a) { System.out.println("ok"); } }'
  put two/Main.java - <<<'import java.util.*; class Main { public static void main(String[] a) { new Stack().say(); } }'
  put two/Stack.java - <<<'class Stack { void say() { System.out.println("ok"); } public static void main(String[] a) {} }'
  put two/Draft.java - <<<'class Draft { unfinished'
  for program in one/Add.java two; do
    judge ok $program
    verdict AC
  done
}

@test "Java never takes another folder's Main" {
  needs javac
  ok_problem
  put class/ann/ok/Main.java - <<<'public class Main { public static void main(String[] a) { Out.say(); } }'
  put class/ann/ok/Out.java - <<<'class Out { static void say() { System.out.println("ok"); } }'
  put class/ann/old/Main.java - <<<'public class Main { public static void main(String[] a) {} }'
  judge grade ok class --out marks --trust --seconds 0.01
  scores ann 100 ok/Main.java
}

@test "a backup or a second project never fails a program in silence" {
  ok_problem
  local name say=$'#include <stdio.h>\nvoid begin(void) {}\nvoid say(void) { puts("ok"); }'
  for name in copied broken; do
    put class/$name/main.c - <<<'void begin(void), say(void); int main(void) { begin(); say(); }'
  done
  put class/copied/say.c - <<<"$say"
  put class/copied/backup/say.c - <<<"$say"
  put class/broken/say.c - <<<"${say/;/}"
  put class/broken/old/say.c - <<<"${say/ok/no}"
  put class/header/src/main.c - <<<$'#include "say.h"\nint main(void) { say(); }'
  put class/header/include/say.h - <<<"$say"
  put class/header/backup/say.h - <<<'unfinished'
  put class/shadow/ok.c - <<<$'#include "stdio.h"\nint main(void) { puts("ok"); }'
  put class/shadow/lab1/stdio.h - <<<'unfinished'
  judge grade ok class --out marks --trust --seconds 0.01
  scores copied 100 main.c
  scores shadow 100 ok.c
  unmarked broken 'fails with old/say.c, but say.c may be meant'
  unmarked header 'fails with backup/say.h, but include/say.h may be meant'
  printf ',,,%s,,\r\n' header,include/say.h broken,say.c >>marks/decisions.csv
  judge grade ok class --out marks --trust --seconds 0.01
  scores header 100 src/main.c
  row '"broken",CE'
}

@test "of a module's numbered copies the latest is imported, though it is a program too" {
  ok_problem
  local copy
  for copy in '(1)/no' '(2)/ok'; do
    put "class/ann${copy%/*}/ok.py" - <<<$'import words\nprint(words.WORD)'
    put "class/ann${copy%/*}/words.py" - <<<"WORD = '${copy#*/}'"$'\nif __name__ == "__main__": pass'
  done
  put class/ann/notes.txt
  judge grade ok class --out marks --trust --seconds 0.01
  scores ann 100 'ann(2)/ok.py'
}
