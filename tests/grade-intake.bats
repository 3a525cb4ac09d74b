#!/usr/bin/env bats
# Homework as it arrives: archives, course sites, projects and rosters.

load helpers
load grading

grade_zip() { judge grade temple homework.zip --out marks --trust --seconds 0.01 "$@"; }

@test "a Moodle download has one row a student, with or without folders" {
  needs bsdtar
  put 'in/学生甲_1001_assignsubmission_file/main.c'
  put 'in/学生甲_1001_assignsubmission_onlinetext/onlinetext.html' - <<<'<p>hello'
  put lab/src/a.c
  pack 'in/Ann Lee_1002_assignsubmission_file_/lab.zip' lab
  put_wrong 'in/Ann Lee_1003_assignsubmission_file_my_lab.c'
  pack homework.zip in
  grade_zip
  rows 3
  equal "$(cells 学生甲 id name late score file)" '1001|学生甲||100|main.c'
  scores 'Ann Lee_1002' 100 lab.zip/src/a.c
  scores 'Ann Lee_1003' 15 my_lab.c
}

@test "a Canvas download has lateness and the latest version, and other names stay as they are" {
  needs bsdtar
  put_wrong in/hw/leeann_11_901_temple.c
  put in/hw/leeann_11_955_temple-1.c
  put in/hw/王芳_LATE_12_902_main-2.c - <<<'#include "all.h"'$'\n''int main(void) { return run(); }'
  sed 's/int main(/int run(/' "$RIGHT" >in/hw/王芳_LATE_12_903_all-2.h
  put in/hw/anon_Ab3xZ_904_a.c
  put in/hw/doejo_late_14_text.html - <<<'<p>hello'
  pack homework.zip in
  grade_zip
  rows 4
  equal "$(cells leeann id late score file)" '11||100|temple-1.c'
  equal "$(cells 王芳 id late score file)" '12|yes|100|main-2.c'
  scores anon_Ab3xZ 100 a.c
  unmarked doejo 'text.html is not a source file'
  equal "$(cells doejo late)" yes
  rm -r marks
  for name in lab_1_2023001_li lab_1_2023002_wu; do put "class/$name.c"; done
  grade
  scores lab_1_2023001_li 100 lab_1_2023001_li.c
  rows 2
}

@test "a class may come in a further archive or folder, or with a folder a problem" {
  needs bsdtar
  put one/a.c && pack group/2023001-ann.zip one
  put_wrong one/a.c && pack group/2023002-bob.zip one
  cp -R group class1 && mkdir class && mv class1 class
  pack in/group.zip group && pack homework.zip in
  for command in grade_zip 'grade --seconds 0.01'; do
    $command
    scores 2023001-ann 100 a.c
    scores 2023002-bob 15 a.c
    rm -r marks
  done
  put in/hw/Temple/ann.c && put_wrong in/hw/Temple/bob/main.c && put_maze in/hw/maze/bob.c
  pack homework.zip in
  judge grade maze,temple homework.zip --out marks --trust --seconds 0.01
  rows 2
  equal "$(cells ann maze_score temple_score temple_file)" '|100|Temple/ann.c'
  equal "$(cells bob maze_file temple_file total)" 'maze/bob.c|Temple/bob/main.c|115'
}

@test "an archive past a limit, damaged or leading elsewhere costs only its own student" {
  needs bsdtar
  put one/a.c && pack in/good.tar.gz one
  put one/a.c && ln -s /etc/hostname one/link.c && pack in/linked.zip one
  put in/big/a.c && dd if=/dev/zero of=in/big/zeros bs=1048576 count=0 seek=201 2>/dev/null
  put one/a.c && mkdir one/many && (cd one/many && touch {1..2001}) && pack in/many.zip one
  put one/a.c
  for _ in 1 2 3 4 5; do pack next/a.zip one && mv next one; done
  mv one/a.zip in/deep.zip
  put one/a.c && bsdtar -acf in/escapes.zip -s '|one|../..|' -P one/a.c
  bsdtar -acf in/secret.zip --options zip:encryption --passphrase word one/a.c
  head -c 200 in/linked.zip >in/cut.zip
  bsdtar -cf homework.tar -C in .
  judge grade temple homework.tar --out marks --trust
  exits 0
  scores good 100 a.c
  scores linked 100 a.c
  unmarked big 'more than 200 MB'
  unmarked many 'more than 2000 files'
  unmarked deep 'nested more than 4 deep'
  for name in escapes secret cut; do unmarked $name "cannot unpack $name.zip"; done
  nothing_is_left
}

@test "names and rosters that are not UTF-8 need --encoding" {
  needs bsdtar
  put in/2023001_学生甲.c
  LC_ALL=C.UTF-8 bsdtar -acf homework.zip --options hdrcharset=gbk -C in .
  printf '学号,姓名\r\n2023001,学生甲\r\n' | tee utf8.csv | iconv -f UTF-8 -t GBK >gbk.csv
  grade_zip
  refused 'are not UTF-8: give their encoding, such as --encoding gbk'
  grade_zip --roster gbk.csv
  refused 'gbk.csv is not UTF-8'
  says '--encoding gbk'
  for roster in gbk.csv utf8.csv; do
    grade_zip --roster $roster --encoding gbk
    equal "$(cells 2023001_学生甲 id name score)" '2023001|学生甲|100'
  done
}

@test "the program is found by its name or by the sample, among what tools leave behind" {
  for name in clion/main.c venv/a.c Capital/Temple.c prefixed/2023_temple.c folder/temple/main.c numbered/3.c \
    notepad/temple.c.txt 'again/temple(1).c' 'unnamed/a (2).c' twice.c; do put "class/$name"; done
  for name in clion/cmake-build-debug/CMakeFiles/id.c clion/tempCodeRunnerFile.c clion/test_temple.c venv/env/bin/tool.py \
    venv/env/pyvenv.cfg Capital/temple_test.c folder/temple/hello.c 'unnamed/a (1).c'; do put_useless "class/$name"; done
  put_wrong class/again/temple.c
  put_wrong 'class/twice(1).c'
  put_maze class/numbered/1.c
  put_maze class/prefixed/2023_maze.c
  put class/chinese/标头.h && put class/chinese/源.c - < <(echo '#include "标头.h"' | iconv -f UTF-8 -t GBK)
  put class/copied/lab/main.c && put class/copied/backup/main.c
  put class/dashed/temple.c && put_wrong class/dashed/temple-2.c
  put class/drafted/a.c && put class/drafted/b.c - <<<'int main(void) { unfinished'
  put class/worse/main.c && put_useless 'class/worse/main(1).c'
  put 'class/spaced/temple(2).c' && put_useless 'class/spaced/temple (1).c'
  put_wrong class/same/a.c && put_wrong 'class/same/a(1).c'
  put class/Maze_hw.c
  put_useless class/scratch/my_route.c && put_useless class/scratch/test.c
  grade --seconds 0.01
  scores clion 100 main.c
  scores venv 100 a.c
  scores Capital 100 Temple.c
  scores prefixed 100 2023_temple.c
  scores folder 100 temple/main.c
  scores numbered 100 3.c
  scores notepad 100 temple.c.txt
  scores again 100 'temple(1).c'
  scores unnamed 100 'a (2).c'
  unmarked twice '(twice(1).c, twice.c)'
  scores chinese 100 源.c
  scores copied 100 backup/main.c
  unmarked dashed '(temple-2.c, temple.c)'
  scores drafted 100 a.c
  unmarked worse '(main(1).c, main.c)'
  scores spaced 100 'temple(2).c'
  scores same 15 'a(1).c'
  scores Maze_hw 100 Maze_hw.c
  unmarked scratch 'test.c passes no test'
}

@test "doubt is an empty score with a reason, never a zero" {
  put class/two/first.c && put_wrong class/two/other.c
  put_maze class/named/maze.c
  put_maze class/unnamed/main.c
  put class/group/2023001.c && put_useless class/group/2023002.c
  put class/pair/ann/main.c && put class/pair/bob/main.c - < <(sed 's/YES/NO/' "$RIGHT")
  put class/studio.c - < <(echo '#include "stdafx.h"' && sed 's/scanf/scanf_s/' "$RIGHT")
  put class/broken.c - <<<'int main(void) { __int64 a; scanf_s("%d", &a) }'
  iconv -f UTF-8 -t UTF-16 "$RIGHT" >class/wide.c
  put_wrong class/renamed/temple.c && put class/renamed/temple_final.c
  put_useless class/moved/old/temple.c && put class/moved/main.c
  put class/windows.cpp - <<<$'#include <Stdio.h>\nint main() { char s[9]; gets(s); }'
  grade --seconds 0.01
  exits 0
  says '; 10 have no mark'
  unmarked renamed 'several programs could be the answer (temple.c, temple_final.c)'
  unmarked moved 'several programs could be the answer (old/temple.c, main.c)'
  unmarked windows 'because of Stdio.h, gets'
  unmarked pair 'several programs could be the answer (ann/main.c, bob/main.c)'
  unmarked two 'several programs could be the answer (first.c, other.c)'
  unmarked named 'there is only maze.c'
  unmarked unnamed 'passes the sample of maze'
  unmarked group 'several students'
  unmarked studio 'only in Visual Studio, because of stdafx.h, scanf_s'
  unmarked wide UTF-16
  row '"broken",CE,0,0,'
}

@test "several problems give one row a student, and a total only when every mark is there" {
  put class/ann/2.c && put_maze class/ann/1.c
  put_wrong class/bob_temple.c && put_maze class/bob_maze.c
  put class/cat/main.c && put_useless class/cat/hello.c
  judge grade maze,temple class --out marks --trust --seconds 0.01
  rows 3
  equal "$(cells ann maze_verdict maze_file temple_score temple_file total)" 'AC|1.c|100|2.c|200'
  equal "$(cells bob maze_score temple_verdict total)" '100|WA|115'
  equal "$(cells cat maze_score temple_score total)" '|100|'
  says '1 has no mark'
}

@test "a roster matches by number, then by name, and leaves nobody out" {
  printf '\xEF\xBB\xBFAlgorithms;;\r\n\r\nNo.;Student ID;Name\r\n' >roster.csv
  printf '%s\r\n' '1;202301010101;张三' '2;0070123;Ann Lée' '3;2023003;"Doe; Jo"' '4;2023004;王芳' '5;2023005;王芳' \
    '6;2023006;李四' ';;' >>roster.csv
  for name in 202301010101.c 202301010101_report.docx $'le\xCC\x81e-ann.c' jodoe_31_901_a.c 王芳.c 2023005王芳.c 李四光.c; do put "class/$name"; done
  grade --roster roster.csv
  rows 8
  equal "$(cells 202301010101 id name score)" '202301010101|张三|100'
  equal "$(cells $'le\xCC\x81e-ann' id name)" '0070123|Ann Lée'
  equal "$(cells jodoe_31_901_a id)" 2023003
  equal "$(cells 2023005王芳 id)" 2023005
  unmarked 李四 'no work is known'
  unmarked 李四光 'Whose work is this?'
  [[ $(cells 王芳 id score note) == '2023004||no work is known'*$'\n||'*'2023004 王芳, 2023005 王芳' ]]
  says '2 questions for you are in marks/decisions.csv'
  says 'Graded 6 students (4 judged now); 2 have no mark'
  printf 'id,name\n2.02301E+11,Ann\n' >roster.csv
  grade --roster roster.csv
  refused 'which the spreadsheet has rounded'
}

@test "programs in GBK that print Chinese get no mark, until --encoding gives their real one" {
  needs javac
  pair 1 1 无解
  to_gbk() { iconv -f UTF-8 -t GBK | put "class/$1" -; }
  to_gbk c.c <<<$'#include <stdio.h>\nint main(void) { puts("无解"); return 0; }'
  to_gbk java.java <<<'class A { public static void main(String[] a) { System.out.println("无解"); } } // 注释'
  to_gbk python.py <<<$'# coding: utf-8\nprint("无解")'
  to_gbk declared.py <<<$'# coding: gbk\nprint("无解")'
  to_gbk wrong.c <<<$'#include <stdio.h>\nint main(void) { puts("-1"); return 0; } /* 无解 */'
  to_gbk macro.c <<<$'#include <stdio.h>\n#define NONE "无解"\nint main(void) { puts(NONE); return 0; }'
  put class/mixed.java - < <(iconv -f UTF-8 -t GBK <<<'// 注释' && iconv -f GBK -t UTF-8 class/java.java)
  grade --tests tests --seconds 0.05
  for student in c java python macro; do unmarked $student 'is not UTF-8, and the answers are'; done
  scores declared 100 declared.py
  scores wrong 0 wrong.c
  grade --tests tests --seconds 0.05 --encoding gbk
  for file in c.c java.java python.py declared.py macro.c mixed.java; do scores "${file%.*}" 100 $file; done
  grep -q '// 注释' marks/feedback/java.html
}

@test "the page gives the numbers of namesakes, and of nobody else" {
  for file in 20231_张伟.c 20232_张伟.c 20233_李娜.c; do put class/$file; done
  printf '学号,姓名\n20231,张伟\n20232,张伟\n20233,李娜\n' >roster.csv
  grade --roster roster.csv
  equal "$(grep 'class=names' marks/index.html | grep -o '<small>[0-9]*' | tr -dc '0-9\n' | xargs)" '20231 20232'
}

@test "a C program with void main has no mark if its exit status fails it" {
  pair 1 1 2
  put class/void.c - <<<$'#include <stdio.h>\nvoid main(void) { printf("%d\\n", 2); }'
  grade --tests tests --seconds 0.05
  unmarked void 'has void main'
}

@test "a zip whose names are GBK and have backslashes is a question, until --encoding is given" {
  needs bsdtar
  mkdir class
  python3 -X utf8 - "$RIGHT" <<'END'
import io, sys, zipfile
data = io.BytesIO()
with zipfile.ZipFile(data, "w") as archive:
    archive.writestr("????\\a.c", '#include "all.h"\nint main(void) { return run(); }\n')
    archive.writestr("????\\all.h", open(sys.argv[1]).read().replace("int main(", "int run("))
open("class/ann.zip", "wb").write(data.getvalue().replace(b"????", "作业".encode("gbk")))
END
  grade --seconds 0.01
  unmarked ann '--encoding gbk'
  grade --encoding gbk
  equal "$(cells ann score)" 100
}

@test "a program for another standard of C++ gets the true reason, and the flag" {
  needs c++
  ok_problem
  put class/ann.cpp - <<<$'#include <cstdio>\nint main() { char line[9]; gets(line); puts("ok"); }'
  judge grade ok class --out marks --trust
  unmarked ann '-std=gnu++11'
}

@test "a worse program never counts in place of one that the judge could not try" {
  put_wrong class/ann/draft.c
  put class/ann/final.c - < <(sed 's/scanf(/scanf_s(/' "$RIGHT")
  put_useless class/bob/hello.c
  touch class/bob/{a,b,c}.png
  put class/bob/temple.txt
  put_useless class/cy/hello.c
  grade --seconds 0.01
  unmarked ann 'several programs could be the answer'
  unmarked bob 'hello.c passes no test'
  scores cy 0 hello.c
}

@test "a folder that may hold the whole class is not one student with a mark" {
  put class/hw1/ann.c
  put_useless class/hw1/bob.c
  put_useless class/hw1/cy.c
  grade --seconds 0.01
  unmarked hw1 'the work of several students'
}

@test "a better, earlier attempt under another file name is a question" {
  local first=_attempt_2026-03-01-10-00-00_ second=_attempt_2026-03-02-10-00-00_
  put "class/Lab_ann${first}temple.c" && put_useless "class/Lab_ann${second}main.c"
  put_useless "class/Lab_bob${first}a.c" && put "class/Lab_bob${second}b.c"
  put "class/Lab_cy${first}temple.c" && put_maze "class/Lab_cy${second}main.c"
  put class/dan/temple.c && put_wrong 'class/dan(1)/main.c'
  grade --seconds 0.01
  unmarked ann 'several programs could be the answer (temple.c, main.c)'
  scores bob 100 b.c
  scores cy 100 temple.c
  unmarked dan 'several programs could be the answer'
}
