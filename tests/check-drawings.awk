# Takes an input and what `explain` made of it. Prints a line for each drawing that is not true of
# its case, then how many routes, walks or blasts it has checked.

function bad(why) { print "case " number ": " why }
function apart(r1, c1, r2, c2) { return (r1 > r2 ? r1 - r2 : r2 - r1) + (c1 > c2 ? c1 - c2 : c2 - c1) }

# Cells of the case as given, counted from 1.
function given(row, col,    text) {
  text = input[first + row]
  gsub(/ /, "", text)
  return substr(text, col, 1)
}

function check_route(    ends, at, count, point) {
  split(input[first + head[1] + 1], ends)
  gsub(/[(),]/, " ", listed)
  count = split(listed, point)
  if (count != 2 * (answer + 1)) bad("the route has the wrong length")
  if (point[1] " " point[2] " " point[count - 1] " " point[count] != input[first + head[1] + 1]) bad("wrong ends")
  for (at = 1; at < count; at += 2) {
    if (given(point[at], point[at + 1]) != "0") bad("the route meets an obstacle")
    if (at > 1 && apart(point[at - 2], point[at - 1], point[at], point[at + 1]) != 1) bad("the route jumps")
  }
}

function check_walk(    move, from, to) {
  for (move = 1; move <= head[3]; move++) {
    from = move == 1 ? "S" : move - 1
    to = move == head[3] ? "D" : move
    if (times[to] != 1 || apart(row_of[from], col_of[from], row_of[to], col_of[to]) != 1) bad("move " move " is not a step")
    if (given(row_of[to], col_of[to]) != (to == "D" ? "D" : ".")) bad("move " move " is not onto the floor")
  }
}

function check_blast(    best) {
  split(answer, best)
  if (row_of["B"] != best[1] + 1 || col_of["B"] != best[2] + 1) bad("the bomb is drawn elsewhere")
  if (times["x"] + 0 != best[3]) bad("the kills drawn are not the answer")
}

function finish() {
  if (!number || answer ~ /^N/) return
  if (problem == "maze") check_route()
  if (problem == "temple") check_walk()
  if (problem == "bomberman") check_blast()
  checked++
}

NR == FNR { input[NR] = $0; next }

/^Case / {
  finish()
  number = $2 + 0; first = $4 + 0; drawn = -1; listed = ""
  answer = $0; sub(/^[^:]*: /, "", answer)
  split(input[first], head); split("", times)
  next
}

/^  \(/ { listed = listed $0; next }

/^ / && ++drawn > 0 {
  for (i = 2; i <= NF; i++) { times[$i]++; row_of[$i] = drawn; col_of[$i] = i - 1 }
}

END { finish(); print checked + 0 }
