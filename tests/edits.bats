#!/usr/bin/env bats
# A small program for each kind of edit, other than those of a search, which searches.bats has.
# shellcheck disable=SC2016 # the backquotes are those of the hints

load helpers

# Each is a count, and that many numbers.
INPUTS=('3/4 -7 9' '1/5' '4/-2 8 8 1' '5/3 1 4 1 6' '2/-6 -1' '6/9 0 2 7 -5 3' '4/1 2 3 4')

# hint TOPIC FILE OLD NEW <RIGHT_CODE: makes tests from the right code, and puts a mistake into it.
# The hint must have this topic, and show the line of the mistake.
hint() {
  local topic=$1 file=$2 old=$3 new=$4 code i
  code=$(cat)
  [[ $file == *.py ]] || code=$'#include <stdio.h>\n#include <stdlib.h>\n'$code
  [[ $code == *"$old"* ]] || fail "the code does not have: $old" || return
  echo "$code" >"right.${file#*.}"
  echo "${code%%"$old"*}$new${code#*"$old"}" >"$file"
  local right=(./right)
  case $file in
    *.c) cc -w right.c -o right -lm ;;
    *.cpp) c++ -w right.cpp -o right ;;
    *.py) right=(python3 right.py) ;;
  esac
  for i in "${!INPUTS[@]}"; do
    pair "$i" "${INPUTS[i]}" ''
    "${right[@]}" <"tests/$i.in" >"tests/$i.out"
  done
  judge "$file" --tests tests
  says "Hint: $topic." && says "$(grep -c '' <<<"${code%%"$old"*}") | "
}

# hint_c TOPIC OLD NEW <STATEMENTS: the same for statements that follow the reading of n and a[].
hint_c() {
  hint "$1" my.c "$2" "$3" <<CODE
int a[20], n, best;
int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
$(cat)
}
CODE
}

@test "a comparison" {
  hint_c 'Check a comparison' '> 0' '< 0' <<<'for (int *p = a; *p != 99 && p != a + n; p++) printf("%d\n", *p > 0);'
  says 'The program then passes every test.'
  never_says '*p > 0'
}

@test "a constant" { hint_c 'Check a constant' '* 7' '* 8' <<<'printf("%d\n", a[0] * 7);'; }
@test "an operator" { hint_c 'Check an operator' '% 4' '/ 4' <<<'printf("%d\n", a[0] % 4);'; }
@test "a value that is off by one" { hint_c 'A value is off by one' 'n + 1' n <<<'printf("%d %d\n", n + 1, a[0]);'; }
@test "two values in the wrong order" { hint_c 'Check the order of two values' 'n - a[0]' 'a[0] - n' <<<'printf("%d\n", 3 * (n - a[0]));'; }
@test "a call" { hint_c 'Check a call' __builtin_fabs abs <<<'printf("%.1f\n", (double)__builtin_fabs(a[0] / 4.0));'; }
@test "= for ==" { hint_c '= is written for ==' 'n == 4' 'n = 4' <<<'if (n == 4) puts("1"); else puts("0");'; }
@test "a format that does not fit the input" { hint_c 'Check how the input is read' '"%d", &n' '"n=%d", &n' <<<'printf("%d\n", a[0] * n);'; }

@test "a variable" {
  hint_c 'Check which variable is meant' '* low' '* high' <<<$'int low, high; low = a[0], high = a[n - 1];\nprintf("%d\\n", 100 * low + high);'
}

@test "a member, though the one that is never set holds other bytes in each build" {
  hint 'Check which variable is meant' my.c 'r.until =' 'r.from =' <<'CODE'
struct range { int from, until; };
struct range range_of(int from, int until) {
  struct range r;
  r.from = from;
  r.until = until;
  return r;
}
int main(void) {
  int n, first;
  scanf("%d %d", &n, &first);
  struct range r = range_of(2, n);
  printf("%d\n", r.from <= first && first <= r.until + 1);
}
CODE
}

@test "a part of a condition" {
  hint_c 'Check a condition' 'a[i] > 1' 'a[i] > 1 && (a[i] & 1)' <<<$'for (int i = 0; i < n; i++)\nprintf("%d\\n", a[i] > 1);'
}

@test "a statement too many" {
  hint_c 'Check what a statement does' '/**/' 'printf("%d\n", n * n);' <<<$'/**/\nprintf("%d\\n", a[0]);'
}

@test "a statement in the wrong block" {
  hint_c 'Check where a statement is placed' $'}\nbest *= 3;' 'best *= 3; }' <<<$'for (int i = 0; i < n; i++) { best += a[i];\n}\nbest *= 3;\nprintf("%d\\n", best);'
}

@test "a missing else" {
  hint_c 'An else is missing' 'else if (n' 'if (n' <<<$'if (a[0] > 3) puts("big");\nelse if (n > 3) puts("long");\nelse puts("plain");'
}

@test "a missing jump" {
  hint_c 'The program goes on where it should stop' ' break;' '' <<<$'for (int i = 0; i < n; i++)\nif (a[i] > 2) { best = a[i]; break; }\nprintf("%d\\n", best);'
}

@test "the wrong jump" {
  hint_c 'Check what runs next' continue break <<<$'for (int i = 0; i < n; i++) {\nif (a[i] < 2) continue;\nbest += a[i]; }\nprintf("%d\\n", best);'
}

@test "a loop that skips the element after one that it takes out" {
  hint_c 'Check how a loop moves on' ' i--;' '' <<'CODE'
for (int i = 0; i < n; i++)
  if (a[i] < 4) { a[i] = a[--n]; i--; }
printf("%d\n", n);
CODE
}

@test "a semicolon after a loop's head" {
  hint_c 'A semicolon ends a statement too early' 'k++)' 'k++);' <<<$'for (int k = 0; k < n; k++)\n{ best = 2 * best + 1; }\nprintf("%d\\n", best);'
}

@test "a value that is kept from one round of a loop to the next" {
  hint_c 'An old value is kept' ' sum = 0; /**/' '' <<'CODE'
int sum = 0;
for (int i = 0; i < n; i++) { sum = 0; /**/
  for (int j = 0; j <= i; j++) sum += a[j] * a[i];
  printf("%d\n", sum); }
CODE
}

@test "a local variable with no value" {
  hint 'A variable has no initial value' my.c 'sum = 0' sum <<'CODE'
int main(void) {
  int n, x, sum = 0;
  for (scanf("%d", &n); n--; sum += x) scanf("%d", &x);
  printf("%d\n", sum + (int)((long)&sum & 0));
}
CODE
}

@test "a local variable that hides a global one" {
  hint 'A local variable hides another' my.c '{ total =' '{ int total =' <<'CODE'
int total;
void keep(int n) { total = n * n + 3; }
int main(void) { int n; scanf("%d", &n); keep(n); printf("%d\n", total); }
CODE
}

@test "a recursion with no smallest case" {
  hint 'A check is missing' my.c ' if (n == 0) return 1;' '' <<'CODE'
int product(int n) { if (n == 0) return 1;
  return n < -3 ? 0 : n * product(n - 1); }
int main(void) { int n; scanf("%d", &n); printf("%d\n", product(n)); }
CODE
}

@test "a container that is passed by value" {
  hint 'A copy is made of what should be shared' my.cpp '&all' all <<'CODE'
#include <vector>
void add(std::vector<int> &all, int x) { all.push_back(x); }
int main() { std::vector<int> v; for (int x; scanf("%d", &x) == 1;) add(v, x); printf("%d\n", (int)v.size()); }
CODE
}

@test "streams that are out of step" {
  hint 'Two ways to read or print are mixed' my.cpp '(true)' '(false)' <<'CODE'
#include <iostream>
int main() { std::ios::sync_with_stdio(true);
  int n, first = 0; std::cin >> n; scanf("%d", &first); printf("%d\n", n * first); }
CODE
}

@test "text where a number is meant, in Python" {
  hint 'Check the type of a value' my.py 'int(input())' 'input()' <<<$'n = int(input())\nprint(n * 2)'
}

@test "where edits on several lines pass, none of them is blamed alone" {
  hint_c 'A value is off by one' 'size - i - 1' 'size - i' <<'CODE'
int size = n;
for (int i = 0; i < n; i++)
  printf("%d\n", a[size - i - 1]);
CODE
  never_says 'The judge changed'
}

@test "a function of the student's own that is called min does not stop the edits" {
  hint 'Check a constant' my.c '* 7' '* 8' <<'CODE'
int min(int x, int y, int z) { return x < y && x < z ? x : y < z ? y : z; }
int main(void) { int n, first; scanf("%d %d", &n, &first);
  printf("%d\n", min(n, first, n * first) * 7); }
CODE
}

@test "one input is too little to blame a line" {
  pair 1 '2 2' 5
  adder my.c +
  judge my.c --tests tests
  verdict WA
  never_says 'The judge changed'
}

@test "an edit is checked on further inputs of the generator" {
  printf 'import sys\nprint(int(sys.argv[1]) %% 17 + 2, 3)\n' >generator.py
  c_program right.c 'int a, b; scanf("%d %d", &a, &b); printf("%d\n", a * b);'
  # On the first input, 2 3, the constant 1 would do as well as the right operator.
  c_program my.c $'int a, b, extra = 0; scanf("%d %d", &a, &b);\nprintf("%d\\n", extra + a % b);'
  judge stress my.c --against right.c --generator generator.py --seed 17
  verdict WA
  never_says 'The judge changed a constant'
}

@test "a function that can reach its end, where it returns nothing" {
  hint 'A function ends without returning a value' my.py 'def find(a):
    for n in a:
        if n > 6: return n
    return -1' 'def find(a):
    for n in a:
        if n > 6: return n' <<'CODE'
def find(a):
    for n in a:
        if n > 6: return n
    return -1
input()
print(find(map(int, input().split())))
CODE
}

@test "a return that should only end one round of a loop" {
  hint_c 'Check what runs next' 'continue' 'return 0' <<'CODE'
for (int i = 0; i < n; i++) {
  if (a[i] % 2 == 0) continue;
  printf("%d\n", a[i]);
}
CODE
}

@test "a global counter in the loop of a recursive function" {
  hint 'All the calls of a recursion share one variable' my.c 'int i = from' 'i = from' <<'CODE'
int a[20], n, i, count;
void choose(int from, int sum) {
  count += sum > 4;
  for (int i = from; i < n; i++) choose(i + 1, sum + a[i]);
}
int main(void) {
  scanf("%d", &n);
  for (int k = 0; k < n; k++) scanf("%d", a + k);
  choose(0, 0);
  printf("%d\n", count);
}
CODE
}

@test "a lambda that returns a value does not stop the edits, and a binding is a variable" {
  needs c++
  hint 'Check which variable is meant' my.cpp '* low' '* high' <<'CODE'
struct Two { int a, b; };
int main() {
  auto twice = [](int value) { return 2 * value; };
  int n, first;
  scanf("%d %d", &n, &first);
  auto [low, high] = Two{n, first};
  printf("%d\n", 100 * low + twice(high));
}
CODE
}

@test "several marks that are not undone, in a chain or in a row" {
  local marks code='int n, total, column[20], up[40], down[40];
void place(int r) {
  total += r == n;
  for (int c = 0; c < n && r < n; c++) {
    if (column[c] || up[r + c] || down[r - c + n]) continue;
    MARKS; place(r + 1); column[c] = up[r + c] = down[r - c + n] = 0;
  }
}
int main(void) { scanf("%d", &n); place(0); printf("%d\n", total); }'
  for marks in 'column[c] = up[r + c] = down[r - c + n] = 1' 'column[c] = 1; up[r + c] = 1; down[r - c + n] = 1'; do
    hint 'A mark is not undone when the search goes back' my.c 'column[c] = up[r + c] = down[r - c + n] = 0;' '' <<<"${code/MARKS/$marks}"
  done
}

@test "the rest of C++ does not stop the edits" {
  needs c++
  hint 'Check a constant' my.cpp '* 7' '* 8' <<'CODE'
constexpr int square(int side) { return side * side; }
template <class T> T take() { int value; scanf("%d", &value); return value; }
template <int N> struct Row { int cells[N]; };
int main() {
  const int SIDE = 3;
  Row<square(SIDE)> row;
  if (int n = take<int>(); n > 0) row.cells[0] = take<long>();
  printf("%d\n", row.cells[0] * 7);
}
CODE
}
