#!/usr/bin/env bats
# Whose work a file is: only a sure key credits it, and all else is a question.

load helpers
load grading

# owners ROSTER FILE...: prints, for each line of the roster, which file it got (from 1), or -.
owners() {
  local number=0 file
  ok_problem
  rm -rf class marks
  printf '%b' "$1" >roster.csv
  for file in "${@:2}"; do
    number=$((number + 1))
    put "class/$file" - <<<"#include <file-$number>"
  done
  "$JUDGE" grade ok class --roster roster.csv --out marks --trust >log 3>&-
  sed -n "2,$(grep -c . roster.csv)p" marks/grades.csv | sed 's/.*file-\([0-9]\).*/\1/; t
s/.*/-/' | tr -d '\n'
}

# shellcheck disable=SC2034 # the table names the rosters
@test "each way of naming credits the right student, or nobody" {
  seats='学号,姓名\n1,学生甲\n2,学生乙\n11,学生丁\n'
  school='id,name\n2026001,Alpha One\n2026002,Beta Two\n2026003,Li Wei\n'
  twins='id,name\n2026001,张伟\n2026002,张伟\n2026003,张伟明\n'
  class='id,name\n2026001,王伟杰\n2026002,李明\n2026003,张三\n2026004,文静\n'
  dates='id,name\n20260101,张伟\n20260102,李娜\n20260103,王芳\n'
  logins='username,name\njli,J One\njli2,J Two\nal45,A Three\njsmith,Jo\njsmith2,Jane\n'
  padded='id,name\n00001,Priya\n00002,Priya Sharma\n00003,Priya C\n'
  long='id,Name,First name,Role\n2026001,Wiśniewski,Łukasz,Student\n,Smith,John M.,Student\n2026003,阿卜杜热合曼·买买提,,\n'
  sea='學號,中文姓名\n2026001,张三\n2026002,李四\n2026003,刘海洋\n'
  users='Last Name,First Name,Username\nOne,Alpha,aone\nTwo,Beta,b_two\n'
  moodle=_assignsubmission_file/a.c
  while IFS='|' read -r roster due files; do
    IFS='|' read -ra names <<<"${files//MOODLE/$moodle}"
    equal "$files: $(owners "${!roster}" "${names[@]}")" "$files: $due"
  done <<'EOF'
seats|---|jia_hw2.c|lab1-yi.c|ok_11.c|Jia Xuesheng_2MOODLE|Group 1_57MOODLE
seats|---|Lab_jia_attempt_2026-09-20-11-45-07_a.c
seats|12-|1_学生甲.c|02.c
seats|1--|学生甲_2.c|1.c
seats|123|1_ok.c|2_ok.c|11_ok.c
school|1--|2026001_Alpha One.c|2026001_Beta Two.c
school|---|2026001_zhangsan.c|2026001_lisi.c|2026003_Beta.c
school|---|2026001_Alpha One_2026002_Beta Two.c|2026003/2026002.c
school|---|Delta Alpha One_1002MOODLE|Beta Two Jr.c|2026999_Li Wei.c
school|123|hw_3_2026001_ok.c|hw_3_2026002_ok.c|hw_3_2026003_ok.c
school|123|Alpha One_bfs.c|two-beta.c|WeiLi_20270101.c
school|12-|2026001/ok_20270101.c|Someone_77_assignsubmission_file/2026002.c
twins|-23|张伟.c|2026002张伟.c|张伟明作业.c
class|123-|2026001_王伟杰.c|2026002_李明.c|2026003_张三.c|2026004_李铭.c
class|---4|2026002_伟杰.c|2026003_伟杰.c|伟杰.c|2026004_wenjing.c
school|12-|Homework 3/Alpha One/a.c|Homework 3/Beta Two.c
dates|---|20260199张伟.c|20260112李娜.c|王芳/20260101.c
dates|123|20260101张伟.c|李娜_20261015.c|Someone_77_assignsubmission_file/20260103.c
logins|-1---|L_jli2_attempt_2026-03-01-10-00-00_a.c|L_jsmith7_attempt_2026-03-01-10-00-00_a.c
logins|--1--|al45_hw1.c|jsmith_2.c
padded|---|Priya_S.c|lab2.c
padded|12-|00001_Priya.c|00002_lab3.c
padded|-1-|Sharma Priya_3.c
long|123|Lukasz_Wisniewski.c|Smith_John.c|阿卜杜热合曼·买买提.c
sea|123|海洋科学-2026001-张三.c|海洋科学-2026002-李四.c|海洋科学-2026003-刘海洋.c
sea|---|2026001_李四.c
school|---|Bob Two_13_assignsubmission_file/2026001.c
users|12|Lab 1_aone_attempt_2026-03-01-10-00-00_a.c|Lab 1_b_two_attempt_2026-03-01-11-00-00_a.c
users|2-|L_aone_attempt_2026-03-01-10-00-00_a.c|L_aone_attempt_2026-03-02-09-00-00_a.c
EOF
}

@test "names that only look like Canvas's are different students, even with no roster" {
  for number in 1 2 3; do put "class/hw_3_202600${number}_temple.c"; done
  grade
  rows 3
}

@test "in generated classes no work reaches another student, and one way of naming asks nothing" {
  ok_problem
  python3 -X utf8 "$ROOT/tests/whose.py" "$JUDGE" 1 3>&-
}
