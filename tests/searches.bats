#!/usr/bin/env bats
# The mistakes of a search are named, in each language.
# shellcheck disable=SC2016 # the backquotes are those of the hints

load helpers

# wrong FILE [OLD NEW]...: writes a right program of tests/beginners/ as FILE, with these changes.
wrong() {
  local file=$1 code
  code=$(<"$ROOT/tests/beginners/$file")
  while shift && [ $# -gt 0 ]; do
    [[ $code == *"$1"* ]] || fail "$file does not have: $1" || return
    code=${code%%"$1"*}$2${code#*"$1"}
    shift
  done
  printf '%s\n' "$code" >"$file"
}

# diagnose FILE [OLD NEW]...: the file is named after its problem. That has no known mistakes here,
# like a teacher's own, so each hint comes from the program itself.
diagnose() {
  local problem=${1%.*}
  wrong "$@"
  export GRIDJUDGE_HOME=$PWD/own
  mkdir -p own/{problems,solutions,testdata}
  cp -R "$ROOT/problems/$problem" own/problems/mine
  cp -R "$ROOT/testdata/$problem" own/testdata/mine
  cp "$ROOT/solutions/$problem.c" own/solutions/mine.c
  rm -f own/problems/mine/hints
  judge mine "$1" --seconds 60 ${limit:+--time-limit "$limit"}
  rm -r own
}

# shows FILE TEXT: a hint shows the first line that has the text.
shows() {
  local line
  line=$(grep -n -F -- "$2" "$1" | head -n 1)
  says "${line%%:*} | ${line#*:}"
}

@test "a cell is marked when it leaves the queue" {
  limit=0.3 diagnose maze.c 'seen[nr][nc] = 1;' '' 'head++;' 'head++; seen[r][c] = 1;'
  says 'Hint: A cell is marked only when it leaves the queue.'
  shows maze.c 'head++;'
}

@test "a cell is never marked" {
  limit=0.3 diagnose maze.c 'seen[nr][nc] = 1;' ''
  says 'Hint: A cell is not marked as visited.'
}

@test "the queue is too small" {
  diagnose maze.c 'queue[10005]' 'queue[900]'
  says 'Hint: The queue is too small.'
  shows maze.c 'queue[900]'
}

@test "DFS for a shortest route" {
  diagnose maze.py 'popleft()' 'pop()'
  says 'Hint: DFS is used for a shortest route.'
  shows maze.py 'while todo'
}

@test "BFS for a walk of an exact length" {
  cat >bfs.py <<'CODE'
while True:
    n, m, t = map(int, input().split())
    if n == 0: break
    cells = {(r, c): x for r in range(n) for c, x in enumerate(input()) if x != "X"}
    todo = [(cell, 0) for cell in cells if cells[cell] == "S"]
    found = False
    while todo:
        (r, c), moves = todo.pop(0)
        found |= cells.pop((r, c), "") == "D" and moves in (t, t - 2)
        for cell in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if cell in cells: todo.append((cell, moves + 1))
    print("YES" if found else "NO")
CODE
  judge temple bfs.py
  says 'Hint: BFS is used where each walk has to be tried.'
}

@test "a mark is not undone" {
  diagnose temple.c "board[r][c] = '.';" ''
  says 'Hint: A mark is not undone when the search goes back.'
  shows temple.c "board[r][c] = 'X'"
}

@test "a mark that should stay is undone" {
  mistake bomberman dfs my.c
  sed 's/EVENT("leave", here, "");/reached[here.row][here.col] = false;/' my.c >unmarks.c
  judge bomberman unmarks.c --time-limit 0.2
  says 'Hint: A mark is undone where it should stay.'
  shows unmarks.c 'reached[here.row][here.col] = false;'
}

@test "an edge is not checked" {
  diagnose maze.py '0 <= y < n and 0 <= x < m and' 'y < n and x < m and'
  says 'Hint: A move is not checked against the edge of the grid.'
  shows maze.py 'y < n and'
}

@test "the table of directions is wrong, as pairs or as two lists" {
  diagnose temple.c '{0, 1}}' '{1, 1}}'
  says 'Hint: The table of directions is wrong.'
  shows temple.c '{1, 1}}'
  needs javac
  diagnose bomberman.java '{1, 0, -1, 0}' '{1, 0, 1, 0}'
  says 'Hint: The table of directions is wrong.'
}

@test "state is left over from an earlier case" {
  diagnose maze.cpp 'memset(dist, -1, sizeof dist);' '' 'int main() {' 'int main() { memset(dist, -1, sizeof dist);'
  says 'Hint: Something is left over from an earlier case. The judge reset `dist`'
}

@test "a reset is preferred to switching off the pruning that it spoils" {
  diagnose temple.c 'int walls = 0;' '' '    while (scanf' '    int walls = 0; while (scanf'
  says 'The judge reset `walls`'
}

@test "a wrong side is found, and the fix is not shown" {
  diagnose temple.c 'nc >= m' 'nc >= n'
  shows temple.c 'nc >= n'
  says 'passes every test'
  never_says 'nc >= m'
}

@test "the wrong cell is meant" {
  diagnose maze.c 'seen[nr][nc] == 0' 'seen[r][c] == 0'
  says 'Hint: Check which cell is meant.'
}

@test "rows and columns count from the wrong number" {
  diagnose maze.py 'int(word) - 1 for word in input().split())' 'map(int, input().split()))'
  shows maze.py 'a, b, c, d'
}

@test "an array that is too small is found by its size" {
  diagnose maze.cpp 'SIDE 105' 'SIDE 51'
  says 'Hint: Check a size or a limit.'
  shows maze.cpp 'SIDE 51'
}

@test "an edit that passes only by reading outside an array is not a hint" {
  diagnose maze.cpp 'if (sr == tr && sc == tc) return 0;' ''
  never_says 'passes every test'
  says 'where the right one is "0".'
}

@test "Python's shared rows and indentation are found" {
  diagnose maze.py '[[-1] * m for _ in range(n)]' '[[-1] * m] * n'
  shows maze.py '* m] * n'
  says 'Hint: Several names share one list.'
  diagnose maze.py '    return "No Way!"' '        return "No Way!"'
  shows maze.py 'return "No Way!"'
}

@test "a loop that never ends is shown, with its count" {
  limit=0.3 diagnose maze.cpp 'todo.pop();' ''
  says 'Hint: A loop does not end in time.'
  shows maze.cpp '!todo.empty()'
}

@test "a right search behind a costly line is not said never to end" {
  diagnose maze.c 'memset(seen,' 'memset(big, n, sizeof big), memset(seen,' 'int main' 'int big[6000][6000]; int main'
  says 'Hint: An array is too large.'
  shows maze.c 'memset(big'
  limit=0.05 diagnose maze.py 'dist[y][x] < 0' 'dist[y][x] < 0 and sum(map(sum, dist * 20)) != 0.5'
  says 'Hint: Most of the time goes to one line.'
}

@test "a Java exception is shown at the student's line, and so is its cause" {
  needs javac
  diagnose bomberman.java 'in.next()' 'in.nextLine()'
  verdict RE
  says 'ArrayIndexOutOfBoundsException'
  shows bomberman.java 'in.nextLine()'
}

@test "a character that Java adds to a number, behind a break with a label" {
  needs javac
  diagnose bomberman.java 'row + " " + col' "row + ' ' + col" 'System.out.println(' 'all: for (;;) break all; System.out.println('
  says 'Hint: Check the type of a value.'
}

@test "a known mistake that is = for == gets its line too" {
  wrong temple.c 'return left == 0;' '{ if (left = 1) return 1; return 0; }' 'left = 1' 'spare = 1'
  sed 's/{ if (spare = 1) return 1; return 0; }/{ int used = t - left; if (used = t) return 1; return 0; }/' temple.c >my.c
  judge temple my.c
  says 'Hint: Arriving before T counts as escaping.'
  says 'Hint: = is written for ==.'
}

@test "time in which the judge gets no processor does not cost a hint" {
  wrong temple.c 'nc >= m' 'nc >= n'
  "$JUDGE" temple temple.c --seconds 12 >log 3>&- &
  local pid=$!
  eventually grep -q 'Shrunk to' log
  kill -STOP $pid
  sleep 13
  kill -CONT $pid
  wait $pid || true
  judge temple temple.c --seconds 60
  says 'Hint: Check which variable is meant.'
  equal "$(grep '^Hint' log)" "$(grep '^Hint' <<<"$output")"
}
