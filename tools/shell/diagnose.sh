# shellcheck shell=bash
# Says why a program is wrong: the shrunk case, the crashing line and the hint. Also the commands
# explain and stress.

# look_up KEY: sets $mistake and $advice from the tables of hints, or fails.
look_up() {
  local table keys
  for table in "$root/tools/hints" "$problem_folder/hints"; do
    [[ -f $table ]] || continue
    while IFS=$'\t' read -r keys mistake advice; do
      [[ " $keys " != *" $1 "* || $keys == \#* ]] || return 0
    done <"$table"
  done
  mistake=''
  return 1
}

# fingerprint VERDICT TEST: sets $fingerprint from the loaded program's answers to the probe cases.
# One that answers them all rightly can be known only by the test that it is too slow for.
fingerprint() {
  fingerprint=$("$tutor" fingerprint "${program[@]}") || exit 2
  [[ $fingerprint != right || $1 != TLE || $option_tests$option_time_limit ]] || fingerprint=slow:$2
}

# print_hint VERDICT TEST HABIT: at most one hint, and only on evidence. Sets $mistake.
print_hint() {
  local evidence=''
  if ! look_up "$3"; then
    has_knowledge || return 0
    fingerprint "$1" "$2"
    look_up "$fingerprint" || return 0
    [[ $1 == TLE ]] || evidence=$'\n(The program gives exactly the answers of this known mistake on every probe case.)'
  fi
  printf '\nHint: %s. %s%s\n' "$mistake" "$advice" "$evidence"
}

# print_crash_site FILE INPUT: leaves what a rerun says in $work/report. A C or C++ source is rerun
# under the sanitizers, if the compiler has them, and they name the line.
print_crash_site() {
  local program=("${program[@]}") finding line
  if [[ $language_build == *'{flags}'* ]]; then
    local time_ms=$((time_ms * 5)) memory_mb=$((memory_mb + 256))
    load_program "$1" sanitized -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all || return 0
  fi
  "$runner" errors "$2" "${program[@]}" >"$work/report" 2>/dev/null && return
  finding=$(sed -n -e 's/.*runtime error: //p' -e 's/.*ERROR: AddressSanitizer: \([^ ]*\).*/\1/p' "$work/report" | head -n 1)
  line=$(sed -n '/runtime error: /,$p;/ERROR: AddressSanitizer/,$p' "$work/report" |
    sed -n "s/.*main\.$language_extension:\([0-9]\{1,\}\).*/\1/p" | head -n 1)
  [[ $finding && $line ]] || return 0
  printf '\nThe sanitizers stop it at main.%s:%s: %s\n' "$language_extension" "$line" "$finding" | name_source "$1"
  printf '%5d | %s\n' "$line" "$(sed -n "${line}p" "$work/source" | quote)"
}

# --save replaces only an earlier input, so that a slip of the keyboard costs no source or test.
check_save() {
  [[ $option_save ]] || return 0
  need_tutor --save
  [[ ! -d $option_save && -d $(dirname -- "$option_save") ]] || die "--save: cannot write the file $option_save"
  [[ -s $option_save ]] || return 0
  if find_answer "$option_save" || ! "$tutor" explain "$option_save" >/dev/null 2>&1; then
    die "--save: $option_save exists and is not a spare $problem input; choose another name"
  fi
}

# finish_diagnosis FILE VERDICT TEST HABIT INPUT: what follows the tutor's own words.
finish_diagnosis() {
  local habit=$4 input=$5
  if [[ -f $work/shrunk.in ]]; then
    input=$work/shrunk.in
    if [[ $option_save ]]; then
      cat "$input" >"$option_save" || exit 2
      printf '\nSaved the input as %s\n' "$option_save" | quote
    fi
  elif [[ $option_save ]]; then
    printf '\nNothing was saved: there is no shrunk input for this failure.\n'
  fi
  if [[ $2 == RE ]]; then
    : >"$work/report"
    print_crash_site "$1" "$input"
    if grep -Eqs '[Ii]ndex -1 out of bounds|located [1-8] bytes (to the left of|before)' "$work"/{report,notes/*}; then
      habit=negative-index
    fi
  fi
  print_hint "$2" "$3" "$habit"
}

# Follows run_tests for a program that failed.
diagnose() {
  local input=${tests[2 * failed_index]} answer=${tests[2 * failed_index + 1]}
  if [[ -f $work/notes/$failed_index ]]; then
    printf '\n%s:\n' "$failed_name"
    cat "$work/notes/$failed_index"
  fi
  ! has_knowledge || need_tutor diagnosis
  case $verdict in
    TLE | MLE)
      if [[ ! $option_tests ]] && look_up "test:$failed_name"; then
        printf '\nThe test %s is there to teach this: %s\n' "$failed_name" "$advice"
      fi
      ;;
    *) ! has_knowledge || "$tutor" diagnose "$input" "$answer" "$patience_ms" "${program[@]}" || exit 2 ;;
  esac
  finish_diagnosis "$1" "$verdict" "$failed_name" "$failed_habit" "$input"
  echo
}

cmd_explain() {
  open_problem "$1"
  supervise need_tutor explain
  need_tutor explain
  [[ ${2:--} != - || ! -t 0 ]] || echo 'Type or paste the cases, then press Ctrl-D on a new line.' >&2
  "$tutor" explain "${2:--}" 9>&- || exit 2
}

cmd_stress() {
  local status=0 checked habit
  open_problem "$1"
  milliseconds "${option_seconds:-5}" --seconds
  whole_number "${option_seed:-$((RANDOM * 32768 + RANDOM))}" 0 2147483647 --seed
  need_runner
  need_tutor stress
  check_save
  mention_gaps
  require_program "$2"
  echo "Stress test of $problem with --seed $number"
  "$tutor" stress "$number" "$milliseconds" "$patience_ms" "${program[@]}" || status=$?
  ((status < 2)) || exit 2
  read -r verdict checked habit <"$work/outcome"
  if ((status == 0)); then
    print_verdict AC "$problem: no difference in $checked cases"
    return
  fi
  finish_diagnosis "$2" "$verdict" - "$habit" "$work/shrunk.in"
  echo
  print_verdict "$verdict" "$problem: failed after $checked right answers, with --seed $number"
  exit 1
}
