# shellcheck shell=bash
# The command grade. Each submission's result is a folder in OUT/.gridjudge/, named for all that
# decides it, so a rerun finds what it need not judge again. The reports are views of those.

# Fills a folder with the feedback, and with the records under a line of verdict, mistake and note.
judge_submission() {
  : >"$work/records"
  if [[ $reason ]]; then
    verdict=CE mistake=''
    reason=$(quote <<<"${reason//[[:cntrl:]]/?}")
    printf 'Nothing could be judged: %s\nCE %s: 0/%d tests\n' "$reason" "$problem" "$test_count"
  else
    judge_program "$submission"
    [[ $verdict != CE ]] || reason=$({ grep -E 'error:|Error:|undefined reference' "$work/rejection" || cat "$work/rejection"; } |
      head -n 1 | name_source "$submission")
  fi >"$1/feedback"
  printf '%s\t%s\t%s\n' "$verdict" "$mistake" "$reason" | cat - "$work/records" >"$1/records"
}

# Sets $key to the name of a student's result, and makes that result unless it is there. A fault of
# the judge gives a result with no verdict, under a name that no later run looks for.
grade_student() {
  find_submission "$1"
  : >"$work/head"
  [[ $reason ]] || head -c 1100000 "$submission" >"$work/head"
  digest "$conditions $reason ${submission##*/}" "$work/head"
  key=$digest
  [[ ! -d $results/$key ]] || return 0
  local draft=$drafts/${work##*/}/$key
  mkdir -p "$draft"
  judge_submission "$draft" 2>"$work/faults" &
  if ! wait $!; then
    reason="Not judged: $(tail -n 1 "$work/faults" | quote)"
    printf '%s\n' "$reason" | tee "$draft/feedback" >&2
    printf '?\t\t%s\n' "$reason" >"$draft/records"
    key=fault-$$-$key
    mv "$draft" "${draft%/*}/$key"
  fi
  store "${draft%/*}/$key" "$results"
  echo >>"$class/judged"
}

# Creates a file, and fails if it was there already.
claim() {
  local status=0
  set -C
  true >"$1" || status=1
  set +C
  return $status
}

# Grades each student whom no other worker has claimed.
grade_worker() {
  local index name
  work=$class/worker-$1
  mkdir "$work"
  for index in "${!entries[@]}"; do
    claim "$class/key-$index" 2>/dev/null || continue
    grade_student "${entries[index]}"
    echo "$key" >"$class/key-$index"
    name=${entries[index]##*/}
    read -r verdict _ <"$results/$key/records"
    printf '[%d/%d] %-3s %s\n' $((index + 1)) "${#entries[@]}" "$verdict" \
      "$(quote <<<"${name//[[:cntrl:]]/?}")"
  done
}

grade_everyone() {
  local processors=$jobs workers=() worker
  ((processors > 0)) || processors=$("$runner" processors)
  jobs=$((processors == 1 ? 1 : 1 + (processors + ${#entries[@]} - 1) / ${#entries[@]}))
  : >"$class/judged"
  for ((worker = 0; worker < processors && worker < ${#entries[@]}; worker++)); do
    grade_worker $worker &
    workers+=($!)
  done
  for worker in "${workers[@]}"; do wait "$worker"; done
}

cmd_grade() {
  local folder=${2%/}
  open_problem "$1"
  out=${option_out%/}
  [[ $out ]] || die "grade needs --out OUT, the folder for its reports"
  [[ $out != -* ]] || out=./$out
  [[ $folder != -* ]] || folder=./$folder
  [[ -d $folder ]] || die "$folder is not a folder"
  [[ ! $folder -ef $out ]] || die "--out must not be the folder of submissions"
  find_students "$folder"
  find_tests
  need_runner
  mention_gaps "$folder" "$out"
  [[ ! $gaps || $option_trust ]] || die "other people's programs cannot be confined here; add --trust to run them anyway"
  ! has_knowledge || need_tutor grade
  mkdir -p "$out/.gridjudge" || die "cannot write in $out"
  results=$(cd "$out/.gridjudge" && pwd)
  written=$results/written drafts=$results/drafts-$$ class=$work
  [[ -s $written ]] || echo 'The checksums of the files that grade has written:' >"$written"
  protect grades.csv index.html
  claim_out "$folder"
  digest "$problem $time_ms $memory_mb ${tutor##"$cache"} $tools_digest ${tests[*]##*/}" \
    "${tests[@]}" "$root/judge.sh" "$root"/tools/{hints,languages/{table,build-*},shell/*} "$problem_folder"/hint[s]
  conditions=$digest
  grade_everyone
  write_reports
  publish
  printf 'Graded %d students (%d judged now): see %s\n' "${#entries[@]}" $(($(wc -l <"$class/judged"))) "$out/index.html" | quote
  [[ $keys != *' fault-'* ]] || die "some submissions were not judged, and have no score; the reasons are above"
}
