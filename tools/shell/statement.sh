# shellcheck shell=bash
# A problem's statements, for verify and export.

# Sets $statements, English first, and $statement_languages.
find_statements() {
  local statement language
  statements=("$problem_folder"/statement{.md,.*.md})
  for statement in "${statements[@]}"; do "$runner" xml "$statement" >/dev/null; done # UTF-8, or a fault
  statement_languages=(en)
  for statement in "${statements[@]:1}"; do
    language=${statement%.md}
    statement_languages+=("${language##*.}")
  done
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
