# shellcheck shell=bash
# Makes the reports of grade, and puts them in OUT without harm to what is there.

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
