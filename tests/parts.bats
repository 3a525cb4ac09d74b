#!/usr/bin/env bats
# The pure parts of the judge, each against a table: the tokeniser, the rules for names, and shapes.

load helpers

setup_file() {
  cd "$BATS_TEST_DIRNAME/../tools" || return
  cc -std=c99 ../tests/parts.c {common,kit,shape}/*.c source/tokens.c grade/{names,sites}.c \
    posix/*.c -o "$BATS_FILE_TMPDIR/parts" -ldl -lm
}

# table PART: reads rows of arguments and then the result, with " | " between them. \n ends a line.
table() {
  local row arguments rows=0
  while IFS= read -r row; do
    arguments=()
    while [[ $row == *' | '* ]]; do
      arguments+=("${row%% | *}")
      row=${row#* | }
    done
    run "$BATS_FILE_TMPDIR/parts" "$1" "${arguments[@]//\\n/$'\n'}"
    equal "${output#gridjudge: }" "$row"
    rows=$((rows + 1))
  done
  [ "$rows" -gt 0 ]
}

@test "the tokeniser" {
  table tokens <<'END'
C | a+++b>>=1 | w:a s:++ s:+ w:b s:>>= n:1 @1
C | 1e-5+.5f-0x1F | n:1e-5 s:+ n:.5f s:- n:0x1F @1
C | a /* b\nc */ d // e\nf | w:a w:d w:f @3
C | // a\\nb\nc | w:c @3
Java | // a\\nb | w:b @2
C | "a\"b" '\'' "/*" x | q:"a\"b" q:'\'' q:"/*" w:x @1
C | "open\nx | q:"open w:x @2
C | #define A \\n 1\nb | d:#define A \\x0a 1 w:b @3
C | #if A /* b\nc */\nd | d:#if A  w:d @3
C | a /* never closed | w:a @1
C++ | 1'000 std::x | n:1'000 w:std s::: w:x @1
Java | """a\n"b""" >>>= | q:"""a\x0a"b""" s:>>>= @2
Python | a //= b ** 2 # c | w:a s://= w:b s:** n:2 @1
Python | x = \\n 迷宫 | w:x s:= w:迷宫 @2
END
}

@test "the names in a course site's download" {
  table site <<'END'
Ann Lee_1001_assignsubmission_file | Moodle,Ann Lee,1001,
Ann Lee_1001_assignsubmission_file_my_1.c | Moodle,Ann Lee,1001,my_1.c
Default Group_assignsubmission_file | Moodle,Default Group,,
leeann_12_902_maze.cpp | Canvas,leeann,12,maze.cpp
leeann_LATE_12_902_a_b.c | Canvas,leeann,12,a_b.c,late
Lab 1_alee_attempt_2026-03-01-10-00-00_maze.c | Blackboard,Lab 1_alee,,maze.c
Ann_12_902_maze.c | none,,,Ann_12_902_maze.c
2026001_maze.c | none,,,2026001_maze.c
END
}

@test "the number of a copy, a problem's name and a student's number" {
  table name <<'END'
ann (2) | ann
ann（12） | ann
ann(2026) | ann(2026)
lab(1)/a (2).c | lab/a.c
(1).c | (1).c
myMaze2(1) | myMaze2,maze
MAZE_final | MAZE_final,maze
amazed | amazed
20260 | 20260,student
2026 | 2026
20261015 | 20261015
20261315 | 20261315,student
END
}

@test "shapes, and the inputs that they take" {
  table shape <<'END'
one case\nn 1..3  k 0..n-1 | 3 2\n | ok
# note\n\ncases 1..2\nn -5..5 | 2\n-5\n5\n | ok
cases until 0 0\nn 1..3 m 1..3\ngrid n m of .X once SD | 1 3\nSXD\n0 0\n | ok
cases until end\nn 1..3\nlist n of 1..n | 2\n2 1\n1\n1\n | ok
one case\nm 1..2\nrepeat m: u 1..3  v u+1..4 | 2\n1 2\n3 4\n | ok
one case\ngrid 1 2 of 01 spaced from 0\nc 0..1\ncell 0 c is 1 | 0 1\n1\n | ok
one case\nn 1..3  k 0..n-1 | 3 3\n | line 1: the statement promises k from 0 to 2
one case\ngrid 1 2 of .X once S | SS\n | line 1: expected exactly one S in the grid
cases until 0\nn 1..3 | 1\n | line 2: the statement's layout has "0" here
END
}

@test "a mistake in a shape is named, with its line" {
  table shape <<'END'
n 1..3 | - | shape, line 1: expected 'one case', 'cases 1..20', 'cases until 0 0' or 'cases until end', not 'n 1..3'
one case | - | shape, line 2: expected a line that describes a case, such as n 1..100
one case\nn 3..1 | - | shape, line 2: expected a range with its smaller end first, not '3..1'
one case\nn 1..m | - | shape, line 2: expected a whole number or an earlier name, such as 100, n or n-1, not 'm'
one case\nn 1..3 n 1..3 | - | shape, line 2: expected a new name and its range, such as n 1..100, not 'n'
one case\nrepeat 2: u 1..3\nk 1..u | - | shape, line 3: expected a whole number or an earlier name, such as 100, n or n-1, not 'u'
one case\ngrid 0 2 of .X | - | shape, line 2: expected a size of 1 or more, not '0'
one case\ngrid 2 2 of .. | - | shape, line 2: expected different ASCII characters with no space between them, such as .#, not '..'
one case\ngrid 2 2 of .X from 2 | - | shape, line 2: expected 0 or 1, not '2'
one case\ncell 1 1 is . | - | shape, line 2: expected a grid line before this one, not 'cell'
one case\nlist 2 of 1..3 sorted | - | shape, line 2: expected the end of the line, not 'sorted'
END
}
