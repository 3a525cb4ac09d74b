# shellcheck shell=bash
# The temporary folder, stopping cleanly, the cache, and building the judge's own C helpers.

die() {
  local message=$*
  printf 'gridjudge: %s\n' "${message//[[:cntrl:]]/?}" >&2
  exit 2
}

need() { command -v "$1" >/dev/null || die "$2 needs the program '$1': install it"; }

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# digest WORDS FILE...: sets $digest from the words and the contents of the files.
digest() {
  digest=$(cat - "${@:2}" <<<"$1" | sha256)
  [[ $digest ]] || die "sha256sum or shasum is needed"
  digest=${digest:0:24}
}

# Sleeps until the judge ends in any way, even by SIGKILL; then stops the job whose number it last
# heard, and removes the temporary folders. Every process of the job holds the pipe `pulse` open.
guard() {
  local heard job=''
  while read -r heard; do job=$heard; done
  if [[ $job ]] && kill -TERM -- "-$job" 2>/dev/null; then
    # shellcheck disable=SC2094 # opening it to write first keeps the second opening from blocking
    exec 7<>"$work/pulse" <"$work/pulse" 7>&-
    read -rt 5 || true
  fi
  [[ ! -d $stage ]] || chmod -R u+rwx "$stage"
  rm -rf -- "$work" "$stage"
}

# Sets $work, $cache, and $stage, where things are made before they move into the cache whole.
open_workspace() {
  work=$(mktemp -d "${TMPDIR:-/tmp}/gridjudge.XXXXXX") || die "cannot make a temporary folder"
  [[ $work == /* ]] || work=$PWD/$work
  export TMPDIR=$work
  local usual=$root/.build
  in_checkout || usual=
  for cache in "${GRIDJUDGE_CACHE-}" "$usual" "${XDG_CACHE_HOME:-${HOME-}/.cache}/gridjudge" "$work/cache"; do
    [[ $cache == /* && $cache != /.cache/* ]] || continue
    [[ -d $cache ]] || (umask 077 && mkdir -p "$cache") 2>/dev/null || continue
    [[ ! -O $cache || ! -w $cache ]] || break
  done
  stage=$cache/${work##*/}
  mkfifo "$work"/{lifeline,pulse} || { rmdir "$work" && die "cannot make a pipe in $work"; }
  set -m
  guard <"$work/lifeline" &
  set +m
  # shellcheck disable=SC2064 # $! is the guard only now
  trap "restore_terminal; exec 9>&-; wait $! 2>/dev/null" EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM HUP QUIT
  exec 9>"$work/lifeline"
}

# Runs a command in a process group of its own, so that the guard can stop all of it at once.
supervise() {
  set -m
  "$@" </dev/null 8<>"$work/pulse" 9>&- &
  set +m
  echo $! >&9
  local status=0
  wait $! || status=$?
  ((status < 2)) || exit 2 # the guard stops whatever is left of the job
  echo >&9
  ((status == 0)) || exit 1
}

# store FOLDER INTO: a rename is atomic, and fails harmlessly if the same thing got there first.
store() {
  mv "$1" "$2/" 2>/dev/null || { [[ -d $2/${1##*/} ]] && rm -rf "$1"; } || die "cannot write in $2"
}

# build_tool NAME SOURCE...: sets $built to the program, compiled unless the cache has it.
build_tool() {
  local name=$1 key flags
  shift
  if [[ ! $tools_digest ]]; then
    digest "${CC-} ${CFLAGS-} $MACHTYPE" "$root"/tools/*/*.[ch]
    tools_digest=$digest
  fi
  key=$name-$tools_digest
  built=$cache/$key/tool
  [[ ! -x $built ]] || return 0
  find_language tool.c
  find_toolchain
  read -ra flags <<<"${CFLAGS:--O1}"
  mkdir -p "$stage/$key"
  "$toolchain" -std=c99 "${flags[@]}" -I"$root/tools/kit" "$root"/tools/common/*.c "$@" \
    -o "$stage/$key/tool" >&2 || die "cannot build the ${name%%-*} with $toolchain"
  store "$stage/$key" "$cache"
}

need_runner() {
  build_tool runner "$root"/tools/{posix,runner}/*.c
  runner=$built
}

# The tutor is the kit, the tutor's own code and one problem's C files.
need_tutor() {
  has_knowledge || die "$1 needs to know the cases of $problem: add $problem_folder/knowledge.c (the command 'new' shows one)"
  [[ $tutored != "$problem" ]] || return 0
  digest '' "$problem_folder"/*.[ch] "$solution"
  build_tool "tutor-$digest" "$root"/tools/{posix,kit,tutor}/*.c "$problem_folder"/*.c
  tutor=$built tutored=$problem
}

# Standard input, made safe for a terminal.
quote() { "$runner" quote; }
