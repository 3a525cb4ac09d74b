# shellcheck shell=bash
# The command grade. Each submission's result is a folder in OUT/.gridjudge/, named for all that
# decides it, so a rerun finds what it need not judge again. The reports are views of those.

# Sets $candidates to the files under a folder that are in a known language.
find_candidates() {
  local entry
  for entry in "$1"/*; do
    if [[ -L $entry || $entry == */__MACOSX ]]; then
      continue
    elif [[ -d $entry ]]; then
      [[ -r $entry && -x $entry ]] || reason='a folder in it cannot be read'
      find_candidates "$entry"
    elif [[ -f $entry && ${entry##*/} == *.* ]] && find_language "${entry##*.}"; then
      candidates+=("$entry")
    fi
  done
}

# Sets $submission to the one program in a student's file or folder, or else $reason.
find_submission() {
  local named=() names
  submission='' reason='' candidates=()
  if [[ -L $1 ]]; then
    reason='it is a link, and links are not followed'
  elif [[ ! -r $1 ]]; then
    reason='it cannot be read'
  elif [[ -d $1 ]]; then
    find_candidates "$1"
    for submission in "${candidates[@]}"; do
      [[ ${submission##*/} != "$problem".* ]] || named+=("$submission")
    done
    ((${#named[@]} != 1)) || candidates=("${named[@]}")
    printf -v names '%s, ' "${candidates[@]#"$1"/}"
    ((${#candidates[@]} == 0)) || reason=''
    [[ $reason ]] || ((${#candidates[@]} > 0)) || reason='the folder has no source file in a known language'
    ((${#candidates[@]} < 2)) || reason="several source files (${names%, }): keep one, or call it $problem"
    submission=${candidates[0]}
    [[ $reason || -r $submission ]] || reason='it cannot be read'
  elif [[ -f $1 && ${1##*/} == *.* ]] && find_language "${1##*.}"; then
    submission=$1
  else
    reason="${1##*/} is not a source file in a known language"
  fi
}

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

# A file in OUT may be replaced only if its content is one that grade wrote.
protect() {
  local file existing=() foreign
  for file in "$@"; do
    [[ -e $out/$file || -L $out/$file ]] || continue
    [[ -f $out/$file && -r $out/$file && ! -L $out/$file ]] || die "$out/$file is in the way: move it, or choose another --out"
    existing+=("$file")
  done
  ((${#existing[@]} > 0)) || return 0
  foreign=$(cd "$out" && sha256 "${existing[@]}" | grep -vF -f "$written" | head -n 1)
  [[ ! $foreign ]] ||
    die "$out/${foreign#*  } has been edited, or grade did not write it: rename it, or choose another --out"
}

publish() {
  local files file ours
  files=("$drafts/reports"/{grades.csv,index.html,feedback/*})
  files=("${files[@]#"$drafts/reports/"}")
  protect "${files[@]}"
  (cd "$drafts/reports" && sha256 "${files[@]}") >"$work/sums"
  cat "$work/sums" >>"$written"
  mkdir -p "$out/feedback"
  mv -f "$drafts/reports"/feedback/* "$out/feedback/"
  mv -f "$drafts/reports"/{index.html,grades.csv} "$out/"
  # Untouched feedback for students who have left the folder goes, and so do unused results.
  ours=$(cd "$out" && sha256 feedback/* 2>/dev/null | grep -F -f "$written" | grep -vF -f "$work/sums") || true
  while IFS= read -r file; do [[ ! $file ]] || rm -f "$out/${file#*  }"; done <<<"$ours"
  for file in "$results"/*/; do
    file=${file%/}
    if [[ $file == */drafts-* && $file != "$drafts" ]] && kill -0 "${file##*-}" 2>/dev/null; then continue; fi
    [[ $keys == *" ${file##*/} "* ]] || rm -rf "$file"
  done
}

write_reports() {
  local index
  keys=' '
  build_tool report "$root"/tools/report/*.c
  for index in "${!entries[@]}"; do
    read -r key <"$class/key-$index"
    keys+="$key "
    printf '%s' "${entries[index]##*/}"
    [[ ! -d ${entries[index]} ]] || printf /
    printf '\0%s\0' "$results/$key"
  done >"$work/roster"
  mkdir -p "$drafts/reports/feedback"
  "$built" "$problem" "$test_count" "$work/roster" "$drafts/reports" "$root/tools/report/head.html" || exit 2
}

# Sets $entries. Of hidden files only sources count, and not the "._" ones that macOS adds.
find_students() {
  local entry
  entries=()
  for entry in "$1"/* "$1"/.[!_.]*.*; do
    case ${entry##*/} in __MACOSX | Thumbs.db | desktop.ini) continue ;; esac
    [[ ! $entry -ef $out && ! -f $entry/.gridjudge/written ]] || continue
    [[ ${entry##*/} == .* ]] && ! find_language "${entry##*.}" || entries+=("$entry")
  done
  ((${#entries[@]} > 0)) || die "$1 holds no submissions"
}

# OUT belongs to one problem and one class, though that class's folder may have been moved.
claim_out() {
  local folder old_problem old_folder
  folder=$(cd "$1" && pwd -P)
  if [[ -f $results/subject ]]; then
    { read -r old_problem && IFS= read -r old_folder; } <"$results/subject"
    [[ $old_problem == "$problem" && ($old_folder -ef $folder || ! -d $old_folder) ]] ||
      die "$out holds the marks for $old_problem in $old_folder: choose another --out"
  fi
  printf '%s\n' "$problem" "$folder" >"$results/subject-$$"
  mv "$results/subject-$$" "$results/subject"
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
  digest "$VERSION $problem $time_ms $memory_mb ${tutor##"$cache"} $tools_digest ${tests[*]##*/}" \
    "${tests[@]}" "$root"/tools/{hints,languages/{table,build-*},shell/*} "$problem_folder"/hint[s]
  conditions=$digest
  grade_everyone
  write_reports
  publish
  printf 'Graded %d students (%d judged now): see %s\n' "${#entries[@]}" $(($(wc -l <"$class/judged"))) "$out/index.html" | quote
  [[ $keys != *' fault-'* ]] || die "some submissions were not judged, and have no score; the reasons are above"
}
