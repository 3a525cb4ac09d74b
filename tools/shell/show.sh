# shellcheck shell=bash
# The command show: records a real program's events, and has them replayed.

# Sets $searches to the programs to show: the solutions that report events, right ones first.
choose_searches() {
  local file name slow=() names=''
  searches=()
  find_other_solutions
  for file in "${other_solutions[@]}"; do
    if [[ $file == *.patch ]] || ! grep -q TRACE "$file"; then continue; fi
    name=${file##*/}
    names+=" ${name%.*}"
    [[ ! $option_search || $option_search == "${name%.*}" ]] || continue
    verdict_due "$file"
    if [[ $verdict_due == AC ]]; then searches+=("$file"); else slow+=("$file"); fi
  done
  searches=("${@:1:1}" "${searches[@]}" "${slow[@]}")
  [[ $names || $# -gt 0 ]] || die "show needs a search that reports events: add one to ${solution%.c}/ (docs/replay.md)"
  ((${#searches[@]} > $#)) || [[ ! $option_search ]] || die "--search for $problem is one of:$names"
  if [[ $option_html ]]; then searches=("${searches[@]:0:2}"); else searches=("${searches[0]}"); fi
}

# Leaves board-CASE, and events-CASE-SEARCH with ending-CASE-SEARCH, in $work.
record() {
  local number index status
  need_runner
  need_tutor show
  need_replay
  for number in "${case_numbers[@]}"; do
    "$tutor" board "$1" "$number" "$work/case-$number" >"$work/board-$number" || exit 2
  done
  for index in "${!searches[@]}"; do
    require_program "${searches[index]}" plain -DTRACE
    for number in "${case_numbers[@]}"; do
      status=0
      "$runner" events "$work/case-$number" "${program[@]}" >"$work/events-$number-$index" \
        2>"$work/ending-$number-$index" || status=$?
      ((status < 2)) || { cat "$work/ending-$number-$index" >&2 && exit 2; }
    done
  done
}

need_replay() {
  build_tool replay "$root"/tools/replay/*.c
  replay=$built
}

# Adds to $recordings the replay's arguments for one case.
add_recordings() {
  local index name
  for index in "${!searches[@]}"; do
    name=${searches[index]##*/}
    recordings+=("${name//[[:cntrl:]]/?}" "$work/board-$1" "$work/events-$1-$index" "$work/ending-$1-$index")
  done
}

write_page() {
  local number
  {
    cat "$root/tools/replay/page.html"
    printf '<script>start("%s", [\n' "${problem//[!a-zA-Z0-9_-]/_}"
    for number in "${case_numbers[@]}"; do
      echo '['
      recordings=()
      add_recordings "$number"
      "$replay" page "${recordings[@]}" || exit 2
      echo '],'
    done
    printf ']);</script>\n</html>\n'
  } >"$work/page.html"
  cat "$work/page.html" >"$option_html" || exit 2
  printf 'Wrote %s\n' "$option_html"
}

restore_terminal() {
  [[ $terminal_settings ]] || return 0
  kill "$player" 2>/dev/null || true
  wait "$player" 2>/dev/null || true
  stty "$terminal_settings" </dev/tty || true
  printf '\033[?7h\033[?25h\033[?1049l'
  terminal_settings=''
}

# Plays in the background, so that any signal finds this shell free to restore the terminal.
play() {
  terminal_settings=$(stty -g </dev/tty)
  stty -icanon -echo min 0 time 1 susp undef </dev/tty
  printf '\033[?1049h\033[?25l\033[?7l' # another screen, no cursor, no wrapping
  "$replay" play "$@" </dev/tty 9>&- &
  player=$!
  wait "$player"
  restore_terminal
}

# Sets $case_numbers to every case of an input.
number_cases() {
  supervise need_tutor show
  need_tutor show
  "$tutor" solve "$1" >"$work/answers" || exit 2
  case_numbers=()
  while read -r _; do case_numbers+=($((${#case_numbers[@]} + 1))); done <"$work/answers"
}

cmd_show() {
  local input=${2-} number rows=0 columns=0 look=plain recordings=()
  open_problem "$1"
  has_knowledge || need_tutor show
  if (($# == 2)) && find_language "$input"; then # a PROGRAM with no FILE
    set -- "$1" '' "$input"
    input=''
  fi
  choose_searches "${@:3}"
  if [[ -s $option_html || -d $option_html ]] && ! grep -qs 'content="gridjudge show"' -- "$option_html"; then
    die "--html: $option_html exists and is not a page that show wrote; choose another name"
  fi
  whole_number "${option_case:-1}" 1 1000000000 --case
  case_numbers=("$number")
  if [[ ! $input ]]; then
    input=$problem_folder/demo.in
    [[ -f $input ]] || die "show needs a FILE, or a default one: add $input"
    [[ $option_case ]] || number_cases "$input"
  elif [[ $input == - || ! -f $input ]]; then
    cat -- "$input" >"$work/input" || exit 2
    input=$work/input
  fi
  supervise record "$input"
  need_replay
  [[ ! $option_html ]] || { write_page && return; }

  for number in "${case_numbers[@]}"; do add_recordings "$number"; done
  ! in_colour || look=colour
  if [[ -t 1 && ${TERM-} != dumb ]] && read -r rows columns < <(stty size 2>/dev/null </dev/tty); then
    ((rows > 0 && columns > 0)) || rows=24 columns=80
    "$replay" picture 0 0 plain "${recordings[@]}" >/dev/null || exit 2
    play "$rows" "$columns" "$look" "${recordings[@]}"
  fi
  "$replay" picture 60 $((columns ? columns : 160)) "$look" "${recordings[@]}" || exit 2
}
