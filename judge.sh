#!/usr/bin/env bash
# gridjudge. This file hands over to the judge in tools/, and builds it first if its sources have
# changed. It also holds the plain judge, `./judge.sh --plain NAME [PROGRAM]`: compile, run, diff.
# Exit status: 0 accepted, 1 rejected, 2 wrong usage or a fault of the judge or its data.
unset CDPATH && IFS=$' \t\n'

# Sets $root to the folder of this file, which may have been started through a link.
self=${BASH_SOURCE[0]} here=$PWD
[[ $self == */* ]] || self=./$self
while [[ -L $self ]]; do
  target=$(readlink "$self")
  [[ $target == /* ]] && self=$target || self=${self%/*}/$target
done
cd -P -- "${self%/*}/" && root=$PWD && cd -- "$here" || exit 2

operands=() running=() lang=${LC_ALL:-${LC_MESSAGES:-${LANG-}}}
[[ ${1-} == --build ]] && task=build || task=judge
for word in "$@"; do
  [[ $lang != --lang ]] || word=--lang=$word
  case $word in --plain) task=plain ;; --lang | --lang=en | --lang=zh) lang=${word#*=} ;; *) operands+=("$word") ;; esac
done
case $OSTYPE in msys* | cygwin*) task=git-bash ;; esac

hand_over() { GRIDJUDGE_NOTE=$1 GRIDJUDGE_ROOT=$root GRIDJUDGE_CACHE=$cache GRIDJUDGE_PROGRAM=$program exec "$program" "${@:2}"; }
# The mark `whole` is made last, so a program that is newer has been damaged since.
is_whole() { [[ -x $program && -s $program && ! $program -nt ${program%/*}/whole ]]; }

# The usual run ends here, before bash has read the rest.
if [[ $task == judge ]]; then
  # Programs are run from the cache, so it has to be the user's own.
  [[ -f $root/Makefile ]] && in_checkout=$root/.build || in_checkout=''
  for cache in "${GRIDJUDGE_CACHE-}" "$in_checkout" "${XDG_CACHE_HOME:-${HOME-}/.cache}/gridjudge" ''; do
    [[ $cache == /* && $cache != /.cache/* ]] || continue
    [[ -d $cache ]] || (umask 077 && mkdir -p "$cache") 2>/dev/null || continue
    [[ ! -O $cache || ! -w $cache ]] || break
  done
  program=$root/gridjudge
  [[ $in_checkout || ! -f $program ]] || hand_over '' "$@"
  # A build is named by a checksum of its sources, which is slow to take. So the note .judge names the
  # last build; if a source is newer than the note, that build starts this script again.
  { IFS= read -r made_for && IFS= read -r program; } 2>/dev/null <"$cache/.judge"
  [[ ${GRIDJUDGE_NOTE-} || ! $cache || ${made_for-} != "$root ${CFLAGS-}" ]] || ! is_whole || hand_over "$cache/.judge" "$@"
fi

# say FORMAT [VALUE...]: prints a line in the user's language. zh.po has each text on one line.
chinese() { [[ $lang == zh* ]] && grep -FxA1 "msgid \"$1\"" "$root/tools/messages/zh.po" | sed -n 's/^msgstr "\(.*\)"/\1/p' | grep .; }
# shellcheck disable=SC2059 # the format is ours
say() { printf "$(chinese "$1" || echo "$1")\n" "${@:2}"; }
die() {
  set -- "$(say "$@")" && printf 'gridjudge: %s\n' "${1//[[:cntrl:]]/?}" >&2
  exit 2
}

# Removes the folder $work however the script ends.
clean_up_later() {
  trap '{ kill -KILL -- "${running[@]}"; wait; } 2>/dev/null; rm -rf "$work"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM HUP QUIT
}

# Line ends and a byte-order mark never matter; in an output, nor do trailing blanks and blank lines.
lf_lines() { tr '\0' '?' <"$1" | awk 'NR == 1 { sub(/^\357\273\277/, "") } { sub(/\r$/, ""); gsub(/\r/, "\n") } 1'; }
tidy() { lf_lines "$1" | awk '{ sub(/[ \t]+$/, "") } $0 == "" { gap = gap "\n"; next } { print gap $0; gap = "" }'; }
words() { tr -s '[:space:]' '\n' <"$1" | grep -a .; }
limit() { lf_lines "$folder/limits" 2>/dev/null | sed -n "s/^ *$1[[:space:]=:]*\([^[:space:]#]*\).*/\1/p" | tail -n 1; }

# compile SOURCE PROGRAM: with the standard and the leniency of the full judge.
# shellcheck disable=SC2086 # the compiler and its flags are lists of words
compile() {
  local language=C++ compiler=${CXX:-g++} flags
  [[ $1 != *.c ]] || language=C compiler=${CC:-gcc}
  [[ -f $1 && $1 =~ \.(c|cpp|cc|cxx)$ ]] || die "the plain judge needs a file of C or C++, and %s is not one" "$1"
  flags=$(sed -n "/^$language |/,/^\$/p" "$root/tools/languages/table" | grep -o -e '-std=[^ ]*' -e '-Wno-[^ ]*')
  [[ $($compiler -dumpmachine 2>&1) != *mingw* ]] || flags+=" -static -Wl,--stack,$((megabytes << 20))"
  $compiler $flags -O2 -DONLINE_JUDGE -w -idirafter "$root/tools/languages/include" "${1/#-/./-}" -o "$2" -lm && return
  echo 'int main(void) { return 0; }' >"$work/smallest.${1##*.}"
  $compiler "$work/smallest.${1##*.}" -o "$2" 2>/dev/null || die "%s does not work: install gcc and g++" "$compiler"
  return 1
}

# limited SECONDS COMMAND: runs it in $work, and sets $status to its exit status, TLE or OLE.
limited() {
  local most=$((64 << 20))
  echo TLE >"$work/status" || exit 2
  set -m # the command and its timer each get a process group, which is stopped as a whole
  (cd "$work" && with_stack "$2" <input | head -c $most >printed) &>/dev/null &
  running=("-$!")
  (sleep "$1" && sleep 0.3 && kill -KILL -- "${running[0]}") &>/dev/null & # 0.3 s is for starting
  running+=("-$!") && disown && set +m
  { wait && kill -KILL -- "${running[@]}"; } 2>/dev/null
  running=()
  (($(wc -c <"$work/printed") < most)) && status=$(<"$work/status") || status=OLE
}
with_stack() {
  ulimit -s $((megabytes << 10)) || ulimit -s hard
  "$1"
  echo $? >status
}
ask_checker() { ./checker.exe input output answer; }

# run_test INPUT ANSWER: sets $verdict.
run_test() {
  "$prepare" "$1" >"$work/input" && tidy "$2" >"$work/answer" || exit 2
  limited "$seconds" ./main.exe
  case $status in 0) ;; TLE | OLE) verdict=$status && return ;; *) verdict=RE && return ;; esac
  tidy "$work/printed" >"$work/output" || exit 2
  if [[ $checker ]]; then
    limited 10 ask_checker
    case $status in 0) verdict=AC ;; 1) verdict=WA ;; 2) verdict=PE ;; *) die "the checker %s has failed on %s" "$checker" "$1" ;; esac
  elif diff -q "$work/answer" "$work/output" >/dev/null; then
    verdict=AC
  else
    cmp -s <(words "$work/answer") <(words "$work/output") && verdict=PE || verdict=WA
  fi
}

plain_judge() {
  local name=${1-} library=${GRIDJUDGE_HOME:-$root} tests=() file test answer overall=AC passed=0
  export LC_ALL=C
  [[ ${GRIDJUDGE_HOME-} || -f $root/Makefile ]] || library=${HOME-}/gridjudge-problems
  [[ -d $library/problems/$name ]] || library=$root
  folder=$library/problems/$name
  [[ $name && $# -le 2 && -f $folder/statement.md ]] ||
    die "the plain judge only compiles, runs and diffs; it takes NAME [PROGRAM], such as: temple my.c"
  seconds=$(limit seconds) megabytes=$(limit megabytes) checker=''
  [[ -f $folder/shape ]] && prepare=tidy || prepare=lf_lines
  [[ ${seconds:=1} =~ ^[0-9]*\.?[0-9]+$ && ${megabytes:=128} =~ ^[1-9][0-9]*$ ]] || die "cannot read the numbers in %s" "$folder/limits"
  [[ ! $(limit tolerance)$(limit ignore)$(limit checker) ]] || die "diff cannot compare the outputs of %s: it needs the full judge" "$name"
  for file in "$folder"/checker{,.c,.cpp,.cc,.cxx,.java,.py}; do [[ ! -e $file ]] || checker=$file; done
  while IFS= read -r file; do
    [[ $file =~ \.(in|out|ans)$ && -f ${file%.*}.in ]] || die "the plain judge reads only pairs such as 1.in and 1.out, not %s" "$file"
    [[ $file != *.in ]] || tests+=("${file%.in}")
  done < <(find -L "$library/testdata/$name" -type f ! -name '.*' ! -name '*.md' | sort)
  ((${#tests[@]})) || die "no tests in %s" "$library/testdata/$name"
  work=$(mktemp -d) || exit 2
  clean_up_later
  [[ ! $checker ]] || compile "$checker" "$work/checker.exe" || die "the checker %s does not compile" "$checker"
  compile "${2:-$library/solutions/$name.c}" "$work/main.exe" ||
    { say "CE %s: 0/%d tests, the program does not compile" "$name" ${#tests[@]} && return 1; }
  for test in "${tests[@]}"; do
    [[ -f $test.out ]] && answer=$test.out || answer=$test.ans
    [[ -f $answer ]] || die "%s has no expected answers" "$test.in"
    [[ ! -f $test.ans ]] || cmp -s "$answer" "$test.ans" || die "%s and %s differ: remove one" "$test.out" "$test.ans"
    run_test "$test.in" "$answer"
    printf '%-24s %s\n' "${test#"$library/testdata/$name/"}" "$verdict"
    [[ $checker || $overall != AC || ! $verdict =~ WA|PE ]] || # the first difference: < is expected, and > is printed
      diff -a "$work/answer" "$work/output" | head -n 7 | cut -b -100 | tr -d '\0-\10\13-\37\177' | sed 's/^/    /'
    [[ $verdict != AC ]] || passed=$((passed + 1))
    [[ $overall != AC ]] || overall=$verdict
  done
  say "%s %s: %d/%d tests" "$overall" "$name" $passed ${#tests[@]} || exit 2
  [[ $overall == AC ]]
}

# build FILE: compiles each folder of tools/ as one unit, all at once. Only what stress spends its
# time in is optimised, which keeps the first run short.
build() {
  local target=$1 compiler folder flags units=() pid
  read -ra compiler <<<"${CC:-$(command -v cc || command -v gcc || echo clang)}"
  [[ ! -x ${CC-} ]] || compiler=("$CC")
  compiler[0]=$(command -v "${compiler[0]}") || die "'%s' is not an installed compiler: install gcc or clang" "${CC:-cc}"
  work=${target%/*}/.draft-$$
  clean_up_later
  mkdir -p "$work" || exit 2
  for folder in "$root"/tools/{,diagnose/}*; do
    set -- "$folder"/*.c
    [[ -f $1 && $folder != */template ]] || continue
    case ${folder##*/} in common | kit | shape) flags=-O1 ;; *) flags=-O0 ;; esac
    # shellcheck disable=SC2086 # CFLAGS is a list of words
    printf '#include "%s"\n' "$@" |
      TMPDIR=$work "${compiler[@]}" -std=c99 -pipe $flags ${CFLAGS-} -x c -c - -o "$work/${folder##*/}.o" &
    units+=($!)
  done
  for pid in "${units[@]}"; do wait "$pid" || die "cannot build the judge with %s" "${compiler[*]}"; done
  # shellcheck disable=SC2086,SC2015 # either step may fail
  TMPDIR=$work "${compiler[@]}" ${CFLAGS-} -rdynamic "$work"/*.o -o "$work/judge" -ldl -lm && mv -f "$work/judge" "$target" ||
    die "cannot build the judge with %s" "${compiler[*]}"
  rm -rf "$work"
}

[[ $task != git-bash ]] || say 'gridjudge: in Git Bash only the plain judge runs, and nothing is confined; WSL gives the rest' >&2
case $task in
  plain | git-bash) plain_judge "${operands[@]}" ;;
  build) build "$2" ;;
  judge)
    [[ $cache ]] || die "there is no folder to build in: set GRIDJUDGE_CACHE"
    trap 'exit 130' INT # or else bash forgets it when the command in hand ends well
    sum=$(LC_ALL=C && cat - "$root"/{judge.sh,tools/*/*.[ch],tools/*/*/*.[ch]} <<<"${CFLAGS-} $MACHTYPE" | cksum)
    program=$cache/judge-${sum//[!0-9]/}/gridjudge
    ! is_whole || printf '%s\n' "$root ${CFLAGS-}" "$program" 2>/dev/null >"$cache/.judge"
    is_whole || { build "$program" && : >"${program%/*}/whole"; } || exit 2
    trap - EXIT INT TERM HUP QUIT
    hand_over '' "$@"
    ;;
esac
