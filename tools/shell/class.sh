# shellcheck shell=bash
# Finds the students in a folder, and the program that each has handed in.

# Sets $entries. Of hidden files only sources count, and not the "._" ones that macOS adds.
find_students() {
  local entry
  entries=()
  for entry in "$1"/* "$1"/.[!_.]*.*; do
    case ${entry##*/} in __MACOSX | Thumbs.db | desktop.ini) continue ;; esac
    [[ ! $entry -ef $out && ! -f $entry/.gridjudge/written ]] || continue
    if [[ ${entry##*/} != .* ]] || find_language "$entry"; then entries+=("$entry"); fi
  done
  ((${#entries[@]} > 0)) || die "$1 holds no submissions"
}

# Sets $candidates to the files under a folder that are in a known language.
find_candidates() {
  local entry
  for entry in "$1"/*; do
    if [[ -L $entry || $entry == */__MACOSX ]]; then
      continue
    elif [[ -d $entry ]]; then
      [[ -r $entry && -x $entry ]] || reason='a folder in it cannot be read'
      find_candidates "$entry"
    elif [[ -f $entry ]] && find_language "$entry"; then
      candidates+=("$entry")
    fi
  done
}

choose_in_folder() {
  local candidates=() named=() file names
  find_candidates "$1"
  for file in "${candidates[@]}"; do
    [[ ${file##*/} != "$problem".* ]] || named+=("$file")
  done
  ((${#named[@]} != 1)) || candidates=("${named[@]}")
  printf -v names '%s, ' "${candidates[@]#"$1"/}"
  submission=${candidates[0]}
  case ${#candidates[@]} in
    0) reason=${reason:-'the folder has no source file in a known language'} ;;
    1) if [[ -r $submission ]]; then reason=''; else reason='it cannot be read'; fi ;;
    *) reason="several source files (${names%, }): keep one, or call it $problem" ;;
  esac
}

# Sets $submission to the one program in a student's file or folder, or else $reason.
find_submission() {
  submission='' reason=''
  if [[ -L $1 ]]; then
    reason='it is a link, and links are not followed'
  elif [[ ! -r $1 ]]; then
    reason='it cannot be read'
  elif [[ -d $1 ]]; then
    choose_in_folder "$1"
  elif [[ -f $1 ]] && find_language "$1"; then
    submission=$1
  else
    reason="${1##*/} is not a source file in a known language"
  fi
}
