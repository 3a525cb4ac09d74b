# shellcheck shell=bash
# Turns a file into a program that the C helpers can run.

# Sets the $language_* columns of tools/languages/table for a file name, or fails.
find_language() {
  local extension=${1##*.} extensions found=1
  [[ $1 == *.* && $extension && $extension != *\ * ]] || return 1
  shopt -s nocasematch
  # shellcheck disable=SC2162 # a backslash continues a row
  while IFS='|' read language extensions language_factor language_extra_mb language_tools \
    language_package language_locate language_smallest language_build language_run; do
    [[ $language != \#* && $extensions == *" $extension "* ]] || continue
    read -r language_extension _ <<<"$extensions"
    found=0
    break
  done <"$root/tools/languages/table"
  shopt -u nocasematch
  return $found
}

find_toolchain() {
  local tool variable
  for tool in $language_tools; do
    if [[ $tool == \$* ]]; then
      variable=${tool#?}
      [[ ${!variable-} ]] || continue
      toolchain=$(type -P -- "${!variable}") || die "$variable names '${!variable}', which is not an installed compiler"
    else
      toolchain=$(type -P "$tool") || continue
    fi
    [[ $toolchain == /* ]] || toolchain=$PWD/$toolchain
    return
  done
  die "no ${language}compiler or interpreter was found: install${language_package% }"
}

# fill_in TEMPLATE HOME MEMORY [FLAG...]: sets the array $command.
fill_in() {
  local words word entry=''
  read -ra words <<<"$1"
  [[ ! -f $2/entry ]] || read -r entry <"$2/entry"
  command=()
  for word in "${words[@]}"; do
    case $word in
      '{flags}') command+=("${@:4}") ;;
      '{tool}') command+=("$toolchain") ;;
      '{entry}') command+=("$entry") ;;
      '{bin}'*) command+=("${toolchain%/*}${word#*\}}") ;;
      '{home}'*) command+=("$2${word#*\}}") ;;
      *) command+=("${word/\{memory\}/$3}") ;;
    esac
  done
}

# compile SOURCE FOLDER [FLAG...]: fails with the compiler's messages in $work/rejection.
compile() {
  local folder=$2 status=0
  if [[ ${language_locate// /} ]]; then
    toolchain=$("$toolchain" "$root/tools/languages/${language_locate// /}") ||
      die "${language}does not start: install${language_package% }"
  fi
  { mkdir -p "$folder" && cp -R "$root"/tools/languages/* "$folder" &&
    cp "$1" "$folder/main.$language_extension"; } || die "cannot write in ${folder%/*}"
  fill_in "$language_build" "$folder" 0 "${@:3}"
  "$runner" errors /dev/null "$work" compiler 20000 1024 "$folder" "$toolchain" "${command[@]}" \
    >"$work/rejection" 2>"$work/limit" || status=$?
  chmod -R u+wx "$folder" # a confined linker may not change a file's mode
  ((status < 2)) || { cat "$work/limit" >&2 && exit 2; }
  ((status == 1)) || return 0
  sed -n 's/^[TMO]LE /the compiler was stopped: /p' "$work/limit" >>"$work/rejection"
  rm -rf "$folder"
  return 1
}

# build SOURCE [FLAG...]: sets $home to the cached result of compile.
build() {
  find_toolchain
  digest "$toolchain $language_build ${*:2} $MACHTYPE" "$1" "$root"/tools/languages/build-*
  home=$cache/program-$digest
  if [[ ! -d $home ]]; then
    local folder=$stage/${work##*/}/program-$digest
    compile "$1" "$folder" "${@:2}" || return
    printf '%s\n' "$toolchain" >"$folder/toolchain"
    store "$folder" "$cache"
  fi
  read -r toolchain <"$home/toolchain"
}

# A failure counts against a program only if the same toolchain can build and run the smallest one.
check_toolchain() {
  local folder=$stage/${work##*/}/smallest work=$work/check memory=$((1024 + language_extra_mb))
  mkdir -p "$work"
  echo "${language_smallest# }" >"$work/smallest"
  if compile "$work/smallest" "$folder"; then
    fill_in "$language_run" "$folder" "$memory"
    "$runner" errors /dev/null "$work" plain 20000 "$memory" "$folder" "$toolchain" "${command[@]}" \
      >"$work/rejection" 2>&1 && rm -rf "$folder" && return
  fi
  cat "$work/rejection" >&2
  die "$toolchain cannot build and run even an empty program: install${language_package% }"
}

# Sets $patched to a copy of the solution that a patch names, with the patch applied.
apply_patch() {
  local base
  need patch "a known mistake"
  base=$(sed -n '/^--- /{s/^--- \([^[:space:]]*\).*/\1/p;q;}' "$1")
  [[ $1 == */* ]] && base=${1%/*}/$base
  [[ -f $base ]] || die "$1 does not name a solution beside it"
  patched=$work/patched.${base##*.}
  cat "$base" >"$patched"
  patch "$patched" <"$1" >/dev/null || die "$1 no longer fits $base"
}

# load_program FILE [ROLE FLAG...]: sets $program, the arguments that describe it to the C helpers,
# and $patience_ms for shrinking. Fails, leaving $work/rejection, if the file does not compile.
load_program() {
  local file=$1 role=${2:-plain} time=$time_ms memory=$memory_mb status=0
  [[ -f $file && -r $file ]] || die "cannot read the program $file"
  [[ $file != *.patch ]] || { apply_patch "$file" && file=$patched; }
  [[ $file == /* ]] || file=$PWD/$file
  patience_ms=1000
  if ! find_language "$file"; then
    [[ -x $file ]] || die "$1 is neither an executable nor a source file that tools/languages/table knows"
    language_build=''
    ! grep -q __asan_init "$file" || role=sanitized
    program=("$work" "$role" "$time" "$memory" "$file" '' "$file")
    return
  fi
  "$runner" source "$file" "$work/source" >"$work/rejection" || status=$?
  ((status < 2)) || exit 2
  ((status == 0)) || return 1
  if ! build "$work/source" "${@:3}"; then
    [[ $role == sanitized ]] || check_toolchain
    return 1
  fi
  patience_ms=$((patience_ms * language_factor))
  time=$((time * language_factor))
  memory=$((memory + language_extra_mb))
  fill_in "$language_run" "$home" "$memory"
  program=("$work" "$role" "$time" "$memory" "$home" "$toolchain" "${command[@]}")
}

# Standard input, with the copy's name main.c put back to that of the file given.
name_source() {
  local line name=${1##*/} copy=main.$language_extension
  name=$(quote <<<"$name")
  while IFS= read -r line; do
    [[ $line != *"$copy"* || $1 == *.patch ]] || line=${line%%"$copy"*}$name${line#*"$copy"}
    printf '%s\n' "$line"
  done
}

print_rejection() { head -n 30 "$work/rejection" | name_source "$1"; }

# Loads a program that has to compile for the command to make sense.
require_program() {
  load_program "$@" && return
  print_rejection "$1"
  print_verdict CE "$problem: $(quote <<<"${1##*/}") does not compile"
  exit 1
}

mention_gaps() {
  gaps=$("$runner" gaps "$root" "$library" "${option_tests:-$testdata}" "$cache" "$@")
  [[ ! $gaps ]] || printf 'gridjudge: limits apply, but this system gives %s\n' "$gaps" >&2
}
