# shellcheck shell=bash
# Finds problems and reads their limits and tests. A library is a folder that holds problems/,
# solutions/ and testdata/: ours, and the user's own.

if in_checkout; then
  own_library=${GRIDJUDGE_HOME:-$root}
else
  own_library=${GRIDJUDGE_HOME:-${HOME-}/gridjudge-problems}
fi
[[ $own_library == /* ]] || own_library=$PWD/$own_library

# Sets $problems. The user's own come last, and replace ours of the same name.
find_problems() {
  local statement name
  problems=()
  for statement in {"$root","$own_library"}/problems/*/statement.md; do
    name=${statement%/*}
    name=${name##*/}
    [[ " ${problems[*]} " == *" $name "* ]] || problems+=("$name")
  done
}

# milliseconds SECONDS WHAT: sets $milliseconds.
milliseconds() {
  local form='^([0-9]{0,5})(\.([0-9]{1,3}))?$' thousandths
  milliseconds=0
  if [[ $1 =~ $form ]]; then
    thousandths=${BASH_REMATCH[3]}000
    milliseconds=$((10#0${BASH_REMATCH[1]} * 1000 + 10#${thousandths:0:3}))
  fi
  ((milliseconds > 0 && milliseconds <= 3600000)) || die "$2 takes seconds, from 0.001 to 3600, not '$1'"
}

# whole_number VALUE LEAST MOST WHAT: sets $number.
whole_number() {
  local form='^[0-9]{1,10}$'
  [[ $1 =~ $form ]] && number=$((10#$1)) && ((number >= $2 && number <= $3)) && return
  die "$4 takes a whole number from $2 to $3, not '$1'"
}

# Sets $time_ms and $memory_mb: an option beats the file `limits`, which beats 1 s and 128 MB.
read_limits() {
  local file=$problem_folder/limits seconds=1 megabytes=128 text='' key value rest
  [[ ! -f $file ]] || IFS= read -rd '' text <"$file" || true
  text=${text#$'\xEF\xBB\xBF'}
  while IFS=$' \t=:' read -r key value rest; do
    case $key/$rest in
      / | \#*) ;;
      seconds/ | seconds/\#*) seconds=$value ;;
      megabytes/ | megabytes/\#*) megabytes=$value ;;
      *) die "$file: expected 'seconds NUMBER' or 'megabytes NUMBER' in plain text, not '$key $value $rest'" ;;
    esac
  done <<<"${text//$'\r'/$'\n'}"
  milliseconds "$seconds" "$file: seconds"
  [[ ! $option_time_limit ]] || milliseconds "$option_time_limit" --time-limit
  time_ms=$milliseconds
  whole_number "$megabytes" 1 65536 "$file: megabytes"
  [[ ! $option_memory_limit ]] || whole_number "$option_memory_limit" 1 65536 --memory-limit
  memory_mb=$number
}

open_problem() {
  problem=$1
  library=$own_library
  [[ -f $library/problems/$problem/statement.md ]] || library=$root
  problem_folder=$library/problems/$problem
  if [[ $problem == */* || ! -f $problem_folder/statement.md ]]; then
    find_problems
    die "no problem is called '$problem'; there are: ${problems[*]}"
  fi
  solution=$library/solutions/$problem.c
  testdata=$library/testdata/$problem
  read_limits
}

has_knowledge() { [[ -f $problem_folder/knowledge.c && -f $solution ]]; }

# Sets $answer to the expected file of an input, or fails.
find_answer() {
  for answer in "${1%.*}".{out,ans,OUT,ANS}; do
    [[ ! -f $answer ]] || return 0
  done
  return 1
}

# Sets $tests to input, answer, input, answer... and $test_count.
find_tests() {
  local folder=${option_tests:-$testdata} input
  [[ -d $folder ]] || die "$folder is not a folder of tests"
  [[ $folder != -* ]] || folder=./$folder
  tests=()
  for input in "${folder%/}"/*.[iI][nN]; do
    [[ -f $input ]] || die "$input is not a file"
    find_answer "$input" || die "$input has no expected answers: add ${input%.*}.out"
    tests+=("$input" "$answer")
  done
  test_count=$((${#tests[@]} / 2))
  ((test_count > 0)) || die "no tests in $folder: it needs pairs such as 1.in and 1.out"
}

# declared FILE FIELD: sets $declared from a line such as "Verdict: WA" at the top of a solution.
declared() {
  local line
  declared=
  while IFS= read -r line && [[ $line != ---\ * && $line != \#include* ]]; do
    [[ $line == *"$2: "* ]] || continue
    declared=${line#*"$2: "}
    declared=${declared%$'\r'}
    declared=${declared% \*/}
    break
  done <"$1"
}

# Sets $verdict_due for a file of solutions/NAME/.
verdict_due() {
  declared "$1" Verdict
  verdict_due=${declared:-AC}
}

# Sets $other_solutions to the programs and patches in solutions/NAME/.
find_other_solutions() {
  local file
  other_solutions=()
  for file in "${solution%.c}"/*; do
    if [[ $file == *.patch ]] || find_language "$file"; then other_solutions+=("$file"); fi
  done
}
