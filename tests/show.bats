#!/usr/bin/env bats
# The replay of a search.

load helpers

@test "BFS numbers cells right, down, left, up, and finds the route" {
  printf '2 3\n0 0 0\n0 0 0\n1 1 2 3\n' >in
  judge show maze in
  says $'  1 S1* 2* 4*\n  2  3  5 T6*'
  says 'Route of 3 moves: (1,1) (1,2) (1,3) (2,3)'
}

@test "DFS backtracks, and says what it pruned" {
  judge show maze --search dfs
  says 'dfs.c: '
  says 'no shorter than the best route so far'
  says 'Route of 6 moves'
}

@test "both of bomberman's searches end at the best cell" {
  local search
  for search in bfs dfs; do
    judge show bomberman --search $search
    says "$search.c: 20 steps"
    says $'(2,7)\nThe right answer is 2 7 3'
  done
}

@test "parity saves the whole search" {
  judge show temple --case 1
  says 'parity.c: 0 steps'
  says 'Pruned 1 time: parity'
  judge show temple --case 1 --search no-parity
  says 'no-parity.c: 110 steps'
}

@test "a long search is cut, and says so" {
  judge show temple "$ROOT/testdata/temple/13-wrong-parity.in" --search no-parity
  exits 0
  says 'cut at 25000 events'
}

@test "a student's own program is replayed, in any language" {
  printf '1 2\n0 0\n1 1 1 2\n' >in
  printf '#!/bin/sh\nprintf "debug\\n@enter 0 0\\n@prune 0 1 </script>\\033\\n" >&2\n' >mine
  chmod +x mine
  judge show maze in ./mine
  says 'mine: 1 step'
  says 'Pruned 1 time: </script>\x1b'
  judge show maze in ./mine --html page.html
  equal "$(grep -o '</script>' page.html | grep -c .)" 2
  judge show maze "$ROOT/solutions/maze/dfs.c"
  says $'Case 1, which begins 5 6\ndfs.c: '
  c_program silent.c ''
  judge show maze in silent.c
  refused 'reported no events'
  c_program outside.c 'fputs("@enter 1 2\n", stderr);'
  judge show maze in outside.c
  refused 'count from 0'
}

@test "an unknown search or case is refused" {
  judge show maze --search best
  refused 'one of: bfs dfs'
  judge show maze --case 2
  refused 'no case 2'
}

@test "the page is self-contained, and replaces only an earlier page" {
  judge show maze --html page.html
  judge show temple --html page.html
  exits 0
  run grep -Ec 'https?:|src=|href=|@import' page.html
  equal "$output" 0
  echo mine >notes.html
  judge show maze --html notes.html
  refused 'not a page that show wrote'
  equal "$(<notes.html)" mine
}

@test "in a browser the page sets both searches side by side, and obeys the keys" {
  needs chromium
  local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync "--user-data-dir=$PWD/profile")
  [ "$(id -u)" -ne 0 ] || flags+=(--no-sandbox)
  judge show temple --html page.html
  echo '<script>for (const key of ["End", "ArrowLeft"]) document.dispatchEvent(new KeyboardEvent("keydown", {key}))</script>' >>page.html
  TMPDIR=/tmp run chromium "${flags[@]}" --dump-dom "file://$PWD/page.html" 3>&-
  says '<h2>parity.c: 0 steps, ended</h2>'
  says '<h2>no-parity.c: 110 steps</h2>'
}

screen_says() { tmux -S socket capture-pane -p | grep -qF -- "$1"; }

@test "on a terminal the keys work, and quitting or Ctrl-C restores it" {
  needs tmux
  local key
  judge show maze
  export JUDGE
  for key in q C-c; do
    rm -f after
    # shellcheck disable=SC2016 # the inner shell expands it
    tmux -S socket -f /dev/null new-session -d -x 80 -y 24 \
      'trap : INT; stty -g >before; "$JUDGE" show maze --search dfs; stty -g >now; mv now after' 3>&-
    eventually screen_says 'Stack of'
    tmux -S socket send-keys Space +
    eventually screen_says '8 a second, paused'
    tmux -S socket send-keys "$key"
    eventually test -f after
    cmp before after
    eventually eval '! tmux -S socket has-session 2>/dev/null'
  done
}
