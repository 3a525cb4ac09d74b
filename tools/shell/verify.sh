# shellcheck shell=bash
# The command verify.

# report CHECK: one line for a check, from the complaints in $work/complaints.
report() {
  if [[ -s $work/complaints ]]; then
    echo "FAIL $problem: $1"
    quote <"$work/complaints" | sed 's/^/     /'
    failed_checks=$((failed_checks + 1))
  else
    echo "ok   $problem: $1"
  fi
}

# statement_part FILE PART: prints one part of a statement; statement.awk names them.
statement_part() {
  "$runner" tidy "$1" | awk -v part="$2" -f "$root/tools/shell/statement.awk"
}

# Sets $sample_index to the test that is a statement's sample, or fails.
find_sample() {
  statement_part "$1" sample-input >"$work/sample.in"
  statement_part "$1" sample-output >"$work/sample.out"
  [[ -s $work/sample.in ]] || return 1
  for ((sample_index = 0; sample_index < test_count; sample_index++)); do
    "$runner" same "$work/sample.in" "${tests[2 * sample_index]}" &&
      "$runner" same "$work/sample.out" "${tests[2 * sample_index + 1]}" && return
  done
  return 1
}

check_samples() {
  local statement
  for statement in "$problem_folder"/statement{.md,.*.md}; do
    find_sample "$statement" ||
      echo "${statement#"$library"/}: no test equals the two code blocks under the heading Sample"
  done
}

check_inputs() {
  local index status=0 inputs=()
  for ((index = 0; index < test_count; index++)); do inputs+=("${tests[2 * index]#"$library"/}"); done
  (cd "$library" && "$tutor" validate "${inputs[@]}") || status=$?
  ((status < 2)) || exit 2
}

check_generated_files() {
  local file
  for file in "$made"/*; do
    place_of "$file"
    cmp -s "$file" "$place" ||
      echo "${place#"$library"/} differs from what '$me generate $problem' would write over it"
  done
}

check_verdicts() {
  local file
  for file in "$solution" "${other_solutions[@]}"; do
    verdict_due "$file"
    verdict=CE
    ! load_program "$file" || run_tests until-failure >/dev/null
    [[ $verdict != "$verdict_due" ]] || continue
    [[ $verdict == AC || $verdict == CE ]] || verdict+=" on $failed_name"
    echo "${file#"$library"/} gets $verdict, not $verdict_due"
  done
}

verify_problem() {
  [[ -f $solution ]] || die "$problem has no solution: add $solution"
  find_tests
  find_other_solutions
  check_samples >"$work/complaints"
  report "the sample is in the testdata"
  check_verdicts >"$work/complaints"
  report "$((${#other_solutions[@]} + 1)) programs get their declared verdicts"
  if ! has_knowledge; then
    echo "skip $problem: to have its inputs checked, add $problem_folder/knowledge.c"
    return
  fi
  need_tutor verify
  check_inputs >"$work/complaints"
  report "$test_count inputs obey the statement"
  make_generated_files
  check_generated_files >"$work/complaints"
  report "the generated files are up to date"
}

cmd_verify() {
  failed_checks=0
  each_problem verify_problem "$@"
  ((failed_checks == 0)) || { echo "Checks failed: $failed_checks" && exit 1; }
  echo "Every check passed"
}
