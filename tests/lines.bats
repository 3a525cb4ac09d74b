#!/usr/bin/env bats
# Hints that name a line: from small edits of the source, from crashes, and from the compiler.
# shellcheck disable=SC2016 # the backquotes are those of the hints

load helpers

# wrong FILE [OLD NEW]...: writes a right program of tests/lines/ as FILE, with these changes.
wrong() {
  local file=$1 code
  code=$(<"$ROOT/tests/lines/$file")
  while shift && [ $# -gt 0 ]; do
    [[ $code == *"$1"* ]] || fail "$file does not have: $1" || return
    code=${code%%"$1"*}$2${code#*"$1"}
    shift
  done
  printf '%s\n' "$code" >"$file"
}

# diagnose FILE [OLD NEW]...: the file is named after its problem.
diagnose() {
  wrong "$@"
  judge "${1%.*}" "$1" --seconds 60
}

# blames FILE TEXT: a hint names and shows the first line that has the text.
blames() {
  local line
  line=$(grep -n -F -- "$2" "$1" | head -n 1)
  says "$1:${line%%:*}" && says "${line%%:*} | ${line#*:}"
}

@test "a wrong name is found in C, and the fix is not shown" {
  diagnose temple.c 'nc >= m' 'nc >= n'
  blames temple.c 'nc >= n'
  says 'Hint: Check which variable is meant.'
  says 'passes every test'
  never_says 'nc >= m'
}

@test "a mistake in a global table is found" {
  diagnose temple.c '{0, 1}}' '{1, 1}}'
  blames temple.c '{1, 1}}'
}

@test "a reset is preferred to switching off the pruning that it spoils" {
  diagnose temple.c 'int walls = 0;' '' '    while (scanf' '    int walls = 0; while (scanf'
  says 'Hint: An old value is kept. The judge reset `walls`'

}

@test "two mistakes are both named" {
  diagnose temple.c 'nc >= m' 'nc >= n' '- walls > t' '- walls > t + 1'
  blames temple.c 'nc >= n'
  says 'With this change and one other'
}

@test "a missing reset is found in C++" {
  diagnose maze.cpp 'memset(dist, -1, sizeof dist);' '' 'int main() {' 'int main() { memset(dist, -1, sizeof dist);'
  says 'Hint: An old value is kept.'
  says '`dist`'
}

@test "an array that is too small is found by its size" {
  diagnose maze.cpp 'SIDE 105' 'SIDE 51'
  blames maze.cpp 'SIDE 51'
}

@test "an edit that passes only by reading outside an array is not a hint" {
  diagnose maze.cpp 'if (sr == tr && sc == tc) return 0;' ''
  verdict WA
  never_says 'passes every test'
}

@test "Python's shared rows and indentation are found" {
  diagnose maze.py '[[-1] * m for _ in range(n)]' '[[-1] * m] * n'
  blames maze.py '* m] * n'
  says 'Hint: Several names share one list.'
  diagnose maze.py '    return "No Way!"' '        return "No Way!"'
  blames maze.py 'return "No Way!"'
}

@test "an endless loop is traced to the statement that is missing" {
  diagnose maze.cpp 'todo.pop();' ''
  says 'Hint: A loop makes no progress.'
  blames maze.cpp '!todo.empty()'
}

@test "a Java exception is shown at the student's line, and so is its cause" {
  needs javac
  diagnose bomberman.java 'in.next()' 'in.nextLine()'
  verdict RE
  says 'ArrayIndexOutOfBoundsException'
  says 'Hint: Check how the input is read.'
  blames bomberman.java 'in.nextLine()'
}

@test "a Python error is shown at the student's line" {
  ok_problem
  printf 'import json\n\ndef f():\n    return json.loads("{")\nf()\n' >my.py
  judge ok my.py --seconds 60
  blames my.py 'json.loads'
  says 'JSONDecodeError'
}

@test "a warning that means a bug is a hint, and a harmless one is not" {
  judge_c 'int unused, c; while (c = getchar() > 0) puts("1 2"); printf("%d", sizeof c);' '' --seconds 60
  verdict WA
  never_says 'warns'
  judge_c 'printf("%d %d\n", 7);' '' --seconds 60
  says 'Hint: A format does not fit its arguments.'
}

# rejected FILE CODE TOPIC LINE
rejected() {
  printf '%b\n' "$2" >"$1"
  judge ok "$1"
  verdict CE && says "Hint: $3" && says "$1:$4"
}

@test "common compile errors are explained in a sentence" {
  ok_problem
  rejected a.cpp '#include <iostream.h>\nint main() {}' 'A header has its old name' 1
  rejected a.cpp '#include <cmath>\nint y1;\nint main() {}' 'A name is also used by the library' 2
  rejected a.cpp '#include <array>\nusing namespace std;\nint size;\nint main() { size = 1; }' 'A name is also used by the library' 4
  rejected a.cpp '#include <cstdio>\nchar s[9];\nint main() { gets(s); }' 'gets no longer exists' 3
  rejected a.c 'int n;\nint main() { scanf_s("%d", &n); }' 'A function exists only in Visual Studio' 2
  rejected a.c '__int64 n;\nint main() {}' '__int64 exists only on Windows' 1
  rejected a.c 'int main() {\nreturn 0\xef\xbc\x9b\n}' 'A character is not ASCII' 2
  rejected a.c 'int main() {\nreturn 0 }' 'A semicolon seems to be missing' 2
  rejected a.c 'int main() {\nreturn n; }' 'A name is not known' 2
  rejected a.py 'if 1:\n    a = 1\n  b = 2' 'The indentation is wrong' 3
  needs javac
  rejected a.java 'class A { public static void main(String[] a) {\nint n = a.length(); } }' 'A name is not known' 2
}

@test "a line is found with nothing but a folder of tests" {
  mkdir tests
  for n in 1 2 5 9; do echo "$n" >"tests/$n.in" && echo $((n * (n + 1) / 2)) >"tests/$n.out"; done
  printf 'n = int(input())\ntotal = 0\nfor i in range(n):\n    total += i\nprint(total)\n' >sum.py
  judge sum.py --tests tests --seconds 60
  says 'passes every test'
  [[ $output == *sum.py:[34]* ]] || fail 'expected line 3 or 4'
}

@test "one input is too little to blame a line" {
  pair 1 '2 2' 5
  adder my.c +
  judge my.c --tests tests --seconds 60
  verdict WA
  never_says 'The judge changed'
}

@test "an edit is checked on further inputs of the generator" {
  printf 'import sys\nprint(int(sys.argv[1]) %% 17 + 2, 3)\n' >generator.py
  c_program right.c 'int a, b; scanf("%d %d", &a, &b); printf("%d\n", a * b);'
  # On the first input, 2 3, the constant 1 would do as well as the right operator.
  c_program my.c $'int a, b, extra = 0; scanf("%d %d", &a, &b);\nprintf("%d\\n", extra + (a + b));'
  judge stress my.c --against right.c --generator generator.py --seed 17 --seconds 60
  says 'Hint: Check an operator.'
  blames my.c '(a + b)'
  never_says 'also fixes'
}

@test "a problem with no grid gets no hint about one" {
  pair 1 1 1
  printf 'int a[9];\nint main() { int n = -99999999; return a[n]; }\n' >my.c
  has_sanitizers || skip "needs sanitizers"
  judge my.c --tests tests --seconds 60
  says 'Hint: An index falls below 0.'
  never_says grid
}

@test "a loop that reads past the end is blamed, not the exit status that follows" {
  for n in 1 2 3; do pair $n $n $n; done
  c_program my.c $'int n, got;\nwhile ((got = scanf("%d", &n)) != 0) {\nif (got < 0) return 1;\nprintf("%d\\n", n); }'
  judge my.c --tests tests --seconds 60
  blames my.c 'while ('
}

@test "a loop that numbers its answers and never sees the end of the input is found" {
  for n in 1 2 3; do pair $n $n "1 $n"; done
  c_program my.c $'int n, k = 0;\nwhile (scanf("%d", &n))\nprintf("%d %d\\n", ++k, n);'
  judge my.c --tests tests --seconds 60
  blames my.c 'while ('
  says 'Hint: The program goes on printing after the last answer'
}

@test "a program that reads a file and still prints is told so, unless it checks for the file" {
  for n in 1 2 3; do pair $n $n $n; done
  c_program my.c $'int n = 0;\nfreopen("in.txt", "r", stdin);\nscanf("%d", &n); printf("%d\\n", n);'
  judge my.c --tests tests
  says 'Hint: The program opens a file'
  blames my.c freopen
  c_program my.c 'if (fopen("in.txt", "r")) { fflush(stdout); freopen("in.txt", "r", stdin); } puts("0");' \
    'void unused(void) { freopen("in.txt", "r", stdin); }'
  judge my.c --tests tests --seconds 0.3
  verdict WA
  never_says 'opens a file'
}

@test "text in GBK is named where the answer is UTF-8" {
  pair 1 1 无解
  c_program utf8.c $'/* 注释 */\nputs("无解");'
  iconv -f UTF-8 -t GBK utf8.c >my.c
  judge my.c --tests tests
  says 'Hint: The source is not saved as UTF-8'
  says "my.c:$(grep -n puts utf8.c | cut -d: -f1) is not"
}

@test "a macro without brackets is named, and one that has them is not" {
  for n in 1 2 3; do pair $n $n $(((n + 1) * (n + 1))); done
  c_program my.c 'int n; scanf("%d", &n); printf("%d\n", TWICE(SQUARE(n + 1)) / 2);' \
    $'#define TWICE(x) (2 * (x))\n#define SQUARE(x) x * x'
  judge my.c --tests tests --seconds 60
  says 'Hint: A macro is only replaced as text'
  blames my.c '#define SQUARE'
  never_says 'define TWICE'
}

@test "void main, zeros after the point, wide punctuation and unsynchronised streams are named" {
  pair 1 1 2.50/a
  printf '#include <stdio.h>\nvoid main(void) { printf("%%.2f\\na\\n", 2.5); }\n' >void.c
  judge void.c --tests tests
  verdict RE
  says 'Hint: main does not return int'
  c_program zeros.c 'puts("2.5\na");'
  judge zeros.c --tests tests
  says 'Hint: The number of digits after the point is wrong'
  c_program wide.c 'puts("3．50\na");'
  judge wide.c --tests tests --seconds 0.3
  says 'Hint: The output has a character outside ASCII'
  printf '#include <%s>\n' cstdio iostream >mixed.cpp
  echo 'int main() { std::ios::sync_with_stdio(0); puts("2.50"); std::cout << "a" << std::endl; }' >>mixed.cpp
  judge mixed.cpp --tests tests
  says 'After sync_with_stdio(false)'
}

@test "a cell outside the grid is reported on its own line" {
  judge explain maze <<<$'2 2\n0 0\n0 0\n0 0 1 1'
  refused 'line 4: expected a row and a column inside the grid'
}
