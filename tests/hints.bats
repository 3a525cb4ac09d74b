#!/usr/bin/env bats
# Hints from the output, from the source, from crashes and from the compiler.
# shellcheck disable=SC2016 # the backquotes are those of the hints

load helpers

# prints TOPIC ANSWER OUTPUT: a program that prints the output gets this hint; / is a line end.
prints() {
  pair 1 1 "$2"
  printf '#!/bin/sh\nprintf "%s"\n' "${3//\//\\n}" >my
  chmod +x my
  judge ./my --tests tests
  says "Hint: $1."
}

@test "each fault of the output is named" {
  prints 'All the answers are on one line' 1/2 '1 2/'
  prints 'The spaces or line breaks are wrong' '1 2' 12/
  prints 'The numbers are written with other digits' 2.50/05 2.5/5/
  prints 'Nothing is printed' 1 ''
  prints 'The answers are in the wrong letter case' YES Yes/
  prints 'The punctuation is wrong' 'No Way!' 'No Way！/'
  prints 'The output has bytes that are not plain text' abc 'abc\020\020/'
  prints 'One line too many follows the right ones' 1/2 1/2/0/
  prints 'Extra lines are printed' 1/2 7/1/8/2/
  prints 'Only the first line is printed' 1/2/3 1/
  prints 'Some lines are missing' '*/**/***' '*/**/'
  prints 'More is printed than the answer' 42 'sum 42/'
  prints 'The values are in the wrong order' '1 2' '2 1/'
}

@test "a fault of the output is not named if one failing test lacks it" {
  pair 1 1 YES
  pair 2 2 NO
  printf '#!/bin/sh\necho Yes\n' >my && chmod +x my
  judge ./my --tests tests
  verdict WA
  never_says 'letter case'
}

# answers WORDS OUTPUT...: with these outputs for the answers 10 to 40, the hint has the words.
answers() {
  local n words=$1
  for n in 1 2 3 4; do shift && pair $n "$1" ${n}0; done
  printf '#!/bin/sh\ncat\n' >my && chmod +x my
  judge ./my --tests tests
  if [ -n "$words" ]; then says "$words"; else never_says Hint; fi
}

@test "wrong answers are called alike only if all of them are" {
  answers 'too large by 1.' 11 21 31 41
  answers 'is too small.' 9 18 27 36
  answers 'Every wrong answer is "0".' 0 0 0 0
  answers '' 11 21 31 39
}

@test "a prompt is shown at its line, and a word that is never printed is named" {
  for n in 1 2 3; do pair $n $n "plain $n"; done
  c_program my.c $'int n;\nprintf("Enter n: ");\nscanf("%d", &n); printf("plain %d\\n", n);'
  judge my.c --tests tests
  says 'Hint: A text is printed that no right answer has. Every output has `Enter n:`'
  c_program my.c 'char *word = malloc(1); scanf("%s", word); printf("%s\n", word);'
  judge my.c --tests tests
  says 'Hint: A word of the answer is never printed. Several right answers have "plain".'
}

@test "a misspelt answer is shown at its line, and another answer is not called extra text" {
  for n in 1 2 3 4; do pair $n $n "$([ $n -le 2 ] && echo 'It is found' || echo 'It is not found')"; done
  c_program my.c $'int n; scanf("%d", &n);\nif (n < 3) puts("It is found");\nelse puts("It is nt found");'
  judge my.c --tests tests
  says 'Several right answers have "It is not found".'
  says '| else puts("It is nt found");'
  pair 1 1 Found && pair 2 2 Found && pair 3 3 'Not Found' && rm tests/4.*
  printf '#!/bin/sh\necho Not Found\n' >my && chmod +x my
  judge ./my --tests tests
  never_says 'More is printed'
}

@test "a memory error that passed tests have too is not given as the cause" {
  has_sanitizers || skip "needs sanitizers"
  pair 1 1 1 && pair 2 2 2 && pair 3 3 47
  c_program my.c 'char *word = malloc(1); scanf("%s", word); printf("%s\n", word);'
  judge my.c --tests tests
  verdict WA
  never_says 'outside its array'
}

@test "a loop that does not see the end of the input is shown" {
  for n in 1 2 3; do pair $n $n $n; done
  c_program my.c $'int n = 1, sum = 0;\nwhile (n != 0) { scanf("%d", &n); sum ^= n; }\nprintf("%d\\n", sum + 77);'
  judge my.c --tests tests --time-limit 0.2
  says 'Hint: A loop does not end in time.'
  says 'nothing left to read'
}

@test "printing that does not stop is named" {
  pair 1 1 1
  printf '#!/bin/sh\nexec yes 1\n' >my && chmod +x my
  judge ./my --tests tests
  says 'Hint: The program goes on printing after the last answer.'
  printf '#!/bin/sh\nexec yes 2\n' >my
  judge ./my --tests tests
  says 'Hint: The printing does not stop.'
}

@test "a Python error is shown at the student's line, and goes by its name alone" {
  ok_problem
  printf 'import json\n\ndef f():\n    return json.loads("{")\nf()\n' >my.py
  judge ok my.py
  says '4 |     return json.loads'
  says 'JSONDecodeError'
  printf 'import sys\nprint("IndexError: pop from", file=sys.stderr)\ndef f():\n    empty += 1\nf()\n' >my.py
  judge ok my.py
  says 'Hint: A variable is used before it has a value.'
  never_says container
}

@test "a crash in C is shown at its line, and a problem with no grid gets no hint about one" {
  has_sanitizers || skip "needs sanitizers"
  pair 1 1 1
  printf 'int a[9];\nint main() { int n = -99999999; return a[n]; }\n' >my.c
  judge my.c --tests tests
  says 'Hint: An index falls below 0. With runtime checks on, the program stops at my.c:2.'
  never_says grid
}

@test "a warning that means a bug is a hint, and a harmless one is not" {
  judge_c 'int unused, c; while (c = getchar() > 0) puts("1 2"); printf("%d", sizeof c);' '' --seconds 60
  verdict WA
  never_says 'warns'
  judge_c 'printf("%d %d\n", 7);' '' --seconds 60
  says 'Hint: A format does not fit its arguments.'
  judge_c 'float x; scanf("%f", x); puts("no");' '' --seconds 60
  says 'Hint: A value is given where an address is needed.'
  judge_c 'double x; scanf("%f", &x); puts("no");' '' --seconds 60
  says '%lf for a double'
  judge_c 'char word[9] = "no"; puts(*word);' '' --seconds 60
  says 'Hint: A value is given where an address is needed.'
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
  rejected a.cpp '#include <cstdio>\nchar s[9];\nint main() { gets(s); }' 'The program is written for another standard' 3
  rejected a.cpp '#include <ranges>\nint main() { return *std::views::iota(0).begin(); }' 'The program is written for another standard' 2
  rejected a.c 'int n;\nint main() { scanf_s("%d", &n); }' 'scanf_s exists only in Visual Studio' 2
  rejected a.c '__int64 n;\nint main() {}' '__int64 exists only in Visual Studio' 1
  rejected a.c 'int main() {\nreturn 0\xef\xbc\x9b\n}' 'A character is not ASCII' 2
  rejected a.c 'int main() {\nreturn 0 }' 'A semicolon seems to be missing' 2
  rejected a.c 'int main() {\nreturn n; }' 'A name is not known' 2
  rejected a.c 'int main() {\nint a,b\nscanf("%d", &a); }' 'A semicolon seems to be missing' 3
  rejected a.cpp 'int n;\nint a[n];\nint main() {}' "An array's size is not a constant" 2
  rejected a.cpp '#include <queue>\nstruct N {}; std::priority_queue<N> q;\nint main() { q.push({}); }' 'Two values cannot be compared' 3
  rejected a.cpp '#include <unordered_set>\nstruct N {};\nstd::unordered_set<N> seen;\nint main() {}' 'A key has no hash function' 3
  rejected a.cpp '#include <queue>\nstd::queue<int> q;\nint main() { int n = q.pop(); }' 'A call gives no value' 3
  rejected a.cpp '#include <queue>\nstd::queue<int> q;\nint main() { int n = q.front; }' 'A function is named but not called' 3
  rejected a.py 'if 1:\n    a = 1\n  b = 2' 'The indentation is wrong' 3
  needs javac
  rejected a.java 'class A { public static void main(String[] a) {\nint n = a.length(); } }' 'A name is not known' 2
}

@test "the compiler's messages keep a name that only holds main.c" {
  ok_problem
  printf 'struct s { int row; } remain;\nint main() { return remain.col; }\n' >my.c
  judge ok my.c
  says 'remain.col'
}

@test "a program that reads a file and still prints is told so, unless it checks for the file" {
  for n in 1 2 3; do pair $n $n $n; done
  c_program my.c $'int n = 0;\nfreopen("in.txt", "r", stdin);\nscanf("%d", &n); printf("%d\\n", n);'
  judge my.c --tests tests
  says 'Hint: The program opens a file'
  says "| freopen"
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

@test "void main and %I64d are named" {
  pair 1 1 2.50
  printf '#include <stdio.h>\nvoid main(void) { printf("%%.2f\\n", 2.5); }\n' >void.c
  judge void.c --tests tests
  says 'Hint: main does not return int'
  c_program my.c 'printf("%I64d\n", 2LL);'
  judge my.c --tests tests
  says 'Hint: A format works only on Windows.'
}

@test "two Scanners, and a writer that is never flushed, are named" {
  needs javac
  pair 1 1/2 3
  local head='import java.util.*; import java.io.*; class Main { public static void main(String[] a) {'
  echo "$head System.out.println(new Scanner(System.in).nextInt() + new Scanner(System.in).nextInt()); } }" >Main.java
  judge Main.java --tests tests
  says 'Hint: There are two Scanners on the input.'
  never_says 'The input has ended'
  echo "$head new PrintWriter(System.out).println(3); } }" >Main.java
  judge Main.java --tests tests
  says 'flush or close'
}

# refused_cpp FILE CODE: judges C++ that has the whole library and the struct Node, on line 4.
refused_cpp() {
  needs c++
  ok_problem
  printf '#include <bits/stdc++.h>\nusing namespace std;\nstruct Node { int x, y; };\n%s\n' "$2" >"$1"
  judge ok "$1"
  verdict CE
}

@test "an error inside the library is shown, and the way there is not" {
  refused_cpp my.cpp 'int main() { Node all[4]; sort(all, all + 4); }'
  says 'Hint: A value has the wrong type. At my.cpp:4'
  says 'error: '
  never_says 'included from'
}

@test "the linker's errors get their cause, and no warning of the judge's making" {
  refused_cpp my.cpp 'int bfs(int); int bfs(long a) { return a; } int main() { return bfs(1); }'
  says 'Hint: A function is declared but not defined. At my.cpp:4'
  never_says warning
  [ "$(uname -m)" = x86_64 ] || return 0
  refused_cpp my.cpp 'int a[40000][40000], b[40000][40000]; int main() { cin >> a[1][1] >> b[2][2]; }'
  says 'Hint: The arrays are too large'
}

@test "a missing header is named before another standard, under the file's own name" {
  ok_problem
  echo 'int main(void) { bool seen = 0; return seen; }' >domain.c
  judge ok domain.c
  says 'its #include is missing'
  says $'\ndomain.c:1:'
}

@test "a struct filled from parentheses is known to be C++20" {
  refused_cpp my.cpp 'int main() { return Node(0, 0).x; }'
  says "-std=gnu++20' before"
}

@test "a string stored in a character is named" {
  judge_c 'char cell[2] = ""; cell[0] = "o"; printf("%sk\n", cell);' '' --seconds 8
  says 'Hint: A string is used as a character'
}
