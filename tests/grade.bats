#!/usr/bin/env bats
# Grading a class.

load helpers

grade() { judge grade temple class --out marks --trust "$@"; }
row() { grep -qF -- "$1" marks/grades.csv || fail "no row with $1 in: $(<marks/grades.csv)"; }

small_class() {
  mkdir class
  cp "$RIGHT" class/right.c
  mistake temple start-unmarked class/wrong.c
}

@test "every student gets a row, under any name, with the reason" {
  mkdir -p class/{folder/src,two,nothing,named}
  for file in 2024001_张三.c 'li si (1).c' -rf.c $'new\nline.c' $'\xd5\xc5.c' folder/src/a.c two/a.c two/b.c named/temple.c; do
    cp "$RIGHT" "class/$file" 2>/dev/null || [[ $OSTYPE == darwin* ]]
  done
  : >class/empty.c
  touch class/{.DS_Store,Thumbs.db}
  echo 'int main( {' | tee class/broken.c >class/named/maze.c
  printf 'PK\3\4\0' >class/essay.docx
  ln -s "$RIGHT" class/linked.c
  mkfifo class/pipe.c
  grade
  exits 0
  equal "$(head -n 1 marks/grades.csv)" $'\xEF\xBB\xBFstudent,verdict,passed,score,time_ms,memory_kb,note\r'
  equal "$(grep -c . marks/grades.csv)" 15
  for name in 2024001_张三 'li si (1)' "'-rf" 'new\x0aline' '\xd5\xc5' folder named; do row "\"$name\",AC,13,100,"; done
  row '"empty",CE,0,0,0,0,"the file is empty"'
  row '"broken",CE,0,0,0,0,"broken.c:1:'
  row '"essay",CE,0,0,0,0,"essay.docx is not a source file'
  row '"two",CE,0,0,0,0,"several source files (a.c, b.c)'
  row '"nothing",CE,0,0,0,0,"the folder has no source file'
  row '"linked",CE,0,0,0,0,"it is a link'
  [ -s marks/feedback/2024001_张三.txt ]
}

@test "names and messages stay text in the spreadsheet and the page" {
  mkdir class
  for name in '=1+1' '@a' '007' '3-4' '2024001' 'a"b,c' '<img src=x>' same Same; do
    echo '#error <script>alert(1)</script>' >"class/$name.c"
  done
  : >class/same.py
  grade
  for name in "'=1+1" "'@a" "'007" "'3-4" 2024001 'a""b,c' same.c same.py; do row "\"$name\",CE"; done
  run cat marks/index.html
  says '&#60;img src=x&#62;'
  says '&#60;script&#62;'
  never_says '<img'
  never_says '<script'
  local feedback=(marks/feedback/*)
  equal "${#feedback[@]}" 10
}

@test "feedback has the shrunk case and the hint, and nothing of others; the page counts mistakes" {
  small_class
  cp class/wrong.c class/twin.c
  grade
  row '"wrong",WA,3,23,'
  run cat marks/feedback/wrong.txt
  says $'2 2 3\nSD\n.X\n0 0 0'
  says 'Hint: S is not marked'
  never_says twin
  never_says "$PWD"
  run cat marks/index.html
  says '<td>2<td><meter max=3 value=2></meter><td class=words>S is not marked as visited'
  says '<td class=words>02-small-traps'
}

@test "a rerun judges only what changed, and drops who has left" {
  small_class
  grade
  says '(2 judged now)'
  cp marks/grades.csv first.csv
  grade
  says '(0 judged now)'
  cmp marks/grades.csv first.csv
  cp "$RIGHT" class/wrong.c
  grade
  says '(1 judged now)'
  row '"wrong",AC'
  rm class/right.c
  grade --time-limit 2
  says '(1 judged now)'
  [ ! -e marks/feedback/right.txt ]
}

@test "it never overwrites an edited file, or one that it did not write" {
  small_class
  grade
  for file in grades.csv index.html feedback/wrong.txt; do
    echo 'my remark' >>"marks/$file"
    grade
    refused "$file has been edited, or grade did not write it"
    grep -q 'my remark' "marks/$file"
    rm "marks/$file"
  done
  echo mine >marks/feedback/notes.txt
  grade
  exits 0
  equal "$(<marks/feedback/notes.txt)" mine
}

@test "an interrupted run leaves the earlier reports whole" {
  small_class
  grade
  cp marks/grades.csv first.csv
  c_program class/sleeper.c 'sleep(100);'
  "$JUDGE" grade temple class --out marks --trust >log 2>&1 3>&- &
  local grading=$!
  eventually programs_are_running
  kill $grading
  wait $grading || true
  eventually nothing_is_left
  cmp marks/grades.csv first.csv
  rm class/sleeper.c
  grade
  says '(0 judged now)'
}

@test "a submission cannot copy another or stall the class" {
  needs_confinement
  small_class
  echo "#include \"$PWD/class/right.c\"" >class/copier.c
  c_program class/spinner.c 'for (;;);'
  grade --time-limit 0.1
  row '"copier",CE'
  row '"spinner",TLE'
  row '"right",AC'
}

@test "a missing toolchain costs that student no mark and the others nothing" {
  small_class
  echo 'int main() {}' >class/other.cpp
  CXX=no-such-compiler grade
  refused 'not judged'
  row '"other",,,,,,"Not judged: '
  row '"right",AC'
}

@test "one folder of reports serves one class and one problem" {
  small_class
  grade
  cp -R class other
  judge grade temple other --out marks --trust
  refused 'holds the marks for temple'
  judge grade maze class --out marks --trust
  refused 'holds the marks for temple'
  rm -r class
  judge grade temple other --out marks --trust
  says '(0 judged now)'
}
