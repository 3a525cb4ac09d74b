#!/usr/bin/env bats
# decisions.csv, where the teacher answers; and upload.csv, which goes back to the course site.

load helpers
load grading

by_roster() { grade --roster roster.csv --seconds 0.01; }

school() { printf 'id,name\n2026001,Alpha One\n2026002,Beta Two\n2026003,Gamma Three\n' >roster.csv; }

# answer WORK COLUMN TEXT: types in the row of that work, and saves the file as Excel does.
answer() {
  python3 -X utf8 -c 'import csv, sys
rows = list(csv.reader(open("marks/decisions.csv", encoding="utf-8-sig", newline="")))
[row] = [row for row in rows if row[0] == sys.argv[1]]
row[rows[0].index(sys.argv[2])] = sys.argv[3]
csv.writer(open("marks/decisions.csv", "w", encoding="utf-8-sig", newline="")).writerows(rows)' "$@"
}

add_row() { printf '%s\r\n' "$@" >>marks/decisions.csv; }

# score_of NUMBER SCORE
score_of() {
  equal "$(python3 -X utf8 -c 'import csv, sys
print(*[row["score"] for row in csv.DictReader(open("marks/grades.csv")) if row["id"] == sys.argv[1]])' "$1")" "$2"
}

@test "work in doubt is a question with its candidates, and nobody sees it until it is answered" {
  school
  put 'class/2026001_Alpha One.c' && put_wrong 'class/2026001_Beta Two.c'
  by_roster
  score_of 2026001 100
  equal "$(head -n 1 marks/decisions.csv)" $'\xEF\xBB\xBFwork,problem,question,student,file,score,comment\r'
  grep -q '^2026001_Beta Two.c,,.*2026001 Alpha One, 2026002 Beta Two' marks/decisions.csv
  grep -q 'decisions.csv, row 2: Under student' marks/index.html
  run cat marks/feedback/2026002*
  says 'checking whether it is yours'
  never_says 'handed in'
  equal "$(find marks/feedback -type f | wc -l)" 6
  answer '2026001_Beta Two.c' student 2026002
  by_roster
  score_of 2026002 15
  says 'Beta Two, temple: no mark -> 15'
  never_says question
  cp marks/decisions.csv before.csv
  by_roster
  score_of 2026002 15
  never_says changed
  cmp marks/decisions.csv before.csv
}

@test "the teacher chooses a file, sets scores, comments, and adds an author" {
  school
  put class/2026001/a.c && put_wrong class/2026001/b.c
  put class/2026002.c
  by_roster
  answer 2026001/ file b.c
  add_row ',,,Beta Two,,"87,5",Two days <late>' '2026002.c,,,2026003,,,'
  by_roster
  scores 2026001 15 b.c
  equal "$(cells 2026002 score note)" '87.5|Score set by the teacher'
  score_of 2026003 100
  says '2026002, temple: 100 -> 87.5'
  grep -q 'Score: 87.5 of 100, set by the teacher' marks/feedback/2026002.txt
  grep -q 'From the teacher: Two days &#60;late&#62;' marks/feedback/2026002.html
  run cat marks/feedback/2026003*
  never_says 'Two days'
}

@test "with several problems a score names its problem, unless it is 0" {
  school
  put class/2026001/temple.c && put class/2026002/temple.c
  both() { judge grade maze,temple class --roster roster.csv --out marks --trust --seconds 0.01; }
  both
  answer 2026001/ score 0
  add_row ',,,2026003,,0,' ',,,2026002,,80,'
  both
  equal "$(cells 2026001 maze_score temple_score total)" '0|100|100'
  equal "$(cells 'Gamma Three' total)" 0
  equal "$(cells 2026002 total)" ''
  says 'say under problem which one is meant'
}

@test "an answer that fits nothing is named and kept, with all else that was typed" {
  school
  put class/2026001.c && put class/2026002.c && put class/unknown.c
  by_roster
  sed -i.bak '1s/comment/comment,my notes/' marks/decisions.csv
  add_row ',,,2.026E+11,,50,' 'gone.c,,,,,50,' ',,,2026001,,eighty,' ',,,2026002,other.c,,' ',,ask the dean,,,,,"two
lines"'
  by_roster
  by_roster
  exits 0
  says 'the spreadsheet has rounded a number to 2.026E+11'
  says 'gone.c is not the name of one piece of work'
  says 'eighty is not a score'
  says 'other.c is not the name of one program'
  score_of 2026001 ''
  for typed in 'my notes' 2.026E+11 gone.c eighty 'ask the dean' '"two$'; do grep -q -- "$typed" marks/decisions.csv; done
  equal "$(grep -c '^unknown.c' marks/decisions.csv)" 1
  answer unknown.c student -
  by_roster
  never_says unknown
  echo 'work,student' >marks/decisions.csv
  by_roster
  refused "has no column 'problem'"
}

@test "an answer is not used for work that has changed, until the teacher confirms it" {
  school
  put_wrong class/2026001.c
  by_roster
  add_row ',,,2026001,,60,' ',,,2026002,,0,'
  put class/2026002.c
  by_roster
  score_of 2026001 60
  score_of 2026002 ''
  put class/2026001.c
  by_roster
  score_of 2026001 ''
  equal "$(count_lines 'the work has changed since this answer')" 2
  sed -i.bak '2s/\[[0-9a-f]*\]//' marks/decisions.csv
  by_roster
  score_of 2026001 60
  score_of 2026002 ''
}

@test "decisions may be saved with semicolons, or in GBK" {
  put class/张三.c
  grade
  printf 'work;problem;question;student;file;score;comment\n;;;张三;;70;迟交\n' | iconv -f UTF-8 -t GBK >marks/decisions.csv
  grade
  refused 'decisions.csv is not UTF-8'
  grade --encoding gbk
  equal "$(cells 张三 score)" 70
  grep -q ';张三;;70;迟交' marks/decisions.csv
}

@test "upload.csv is Moodle's worksheet, with marks out of its maximum" {
  put 'class/Alpha One_101_assignsubmission_file/a.c'
  put_wrong 'class/Alpha One_114_assignsubmission_file/a.c'
  put 'class/Group 1_115_assignsubmission_file/a.c'
  headings='Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments'
  printf '%s\n' "$headings" 'Participant 101,Alpha One,,10.00,-,' 'Participant 114,Alpha One,,10.00,-,"Good, but"' \
    'Participant 115,Beta Two,,10.00,-,' >roster.csv
  by_roster
  equal "$(tr -d '\r' <marks/upload.csv)" $'\xEF\xBB\xBF'"$headings"'
Participant 101,Alpha One,10,10.00,-,
Participant 114,Alpha One,1.5,10.00,-,"Good, but"
Participant 115,Beta Two,,10.00,-,'
}

@test "upload.csv is Canvas's gradebook, and touches only a column with the problem's very name" {
  put class/onealpha_4101_901_a.c
  gradebook() {
    printf '%s\n' "Student,ID,SIS User ID,SIS Login ID,Section,$1" '    Points Possible,,,,,20.00,5.00' \
      '"One, Alpha",4101,2026001,a1,S1,,3' '"Two, Beta",4102,2026002,b2,S1,,4' >roster.csv
  }
  marks() { tr -d '\r' <marks/upload.csv | sed 's/.*Section,//; s/.*,,,,,//; s/.*S1,//' | paste -s -d '|' -; }
  gradebook 'Temple (77),temple report (78)'
  by_roster
  equal "$(marks)" 'Temple (77),temple report (78)|20.00,5.00|20,3|,4'
  sed 's/S1,,3/S1,EX,3/' roster.csv >excused.csv && mv excused.csv roster.csv
  by_roster
  equal "$(marks)" 'Temple (77),temple report (78)|20.00,5.00|EX,3|,4'
  gradebook 'Quiz (77),temple report (78)'
  by_roster
  says 'in a new column (temple)'
  equal "$(marks)" 'Quiz (77),temple report (78),temple|20.00,5.00,100|,3,100|,4,'
  gradebook 'Temple (77),Quiz (78)'
  sed 's/20.00/0.00/' roster.csv >free.csv && mv free.csv roster.csv
  by_roster
  says 'worth 0 points'
  equal "$(marks)" 'Temple (77),Quiz (78)|0.00,5.00|,3|,4'
}

@test "the files of namesakes are not taken for one student's copies, and a name may be turned" {
  printf 'id,name\n01,Alpha One\n02,Alpha One\n03,"Two, Beta"\n' >roster.csv
  put 'class/Alpha One.c' && put_useless 'class/Alpha One(1).c' && put class/hw.c
  by_roster
  answer 'Alpha One.c' student 01
  answer 'Alpha One(1).c' student 02
  answer hw.c student 'Beta Two'
  by_roster
  score_of 01 100
  score_of 02 0
  score_of 03 100
}

@test "a scratch file that passes the sample does not displace work that passes more tests" {
  school
  put class/2026001/test.c - <<<"int main(void) { puts(\"$(awk '{ printf "%s\\n", $0 }' "$ROOT/testdata/temple/01-sample.out")\"); }"
  sed 's/"YES" : "NO"/(rows == 3 \&\& cols == 4 ? "yes" : "YES") : "NO"/' "$ROOT/solutions/temple.c" | put class/2026001/hw3.c -
  by_roster
  score_of 2026001 ''
  grep -q 'several programs could be the answer (hw3.c, test.c)' marks/decisions.csv
}

@test "a file with no main is not taken as the answer" {
  put class/ann/a.c && put_wrong class/ann/b.c
  put class/ann/helper.c - <<<'int cols;'
  grade --seconds 0.01
  answer ann/ file helper.c
  grade --seconds 0.01
  unmarked ann 'helper.c is not a program'
}

@test "whose the work is and its score may be typed at once, and the headings may be sorted away" {
  school
  put class/Two_hw.c
  by_roster
  grep -q 'it may be by 2026002 Beta Two' marks/decisions.csv
  answer Two_hw.c student 2026002
  add_row ',,,Beta Two,,70,late'
  sed -i.bak -e '1{h;d;}' -e "\$G" marks/decisions.csv
  by_roster
  score_of 2026002 70
  never_says 'not used'
}

@test "an answer about whose the work is stands when the judge would no longer ask" {
  school
  printf '2026004,Delta Four\n2026005,Epsilon Five\n' >>roster.csv
  for name in 2026002_Al '2026003_Gamma Three' '2026004_Delta Four' '2026005_Epsilon Five'; do put "class/$name.c"; done
  by_roster
  answer 2026002_Al.c student 2026001
  rm 'class/2026005_Epsilon Five.c'
  by_roster
  score_of 2026001 100
  score_of 2026002 ''
}
