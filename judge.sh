#!/usr/bin/env bash
# gridjudge: reads the arguments, judges, and hands the larger commands to tools/shell/.
# Exit status: 0 accepted, 1 rejected, 2 wrong usage or a fault of the judge or its data.
set -eE
trap 'exit 2' ERR
shopt -s nullglob
export LC_ALL=C
unset CDPATH
IFS=$' \t\n'

readonly VERSION=1.0.0

self=${BASH_SOURCE[0]}
[[ $self == */* ]] || self=./$self
while [[ -L $self ]]; do
  target=$(readlink "$self")
  [[ $target == /* ]] && self=$target || self=${self%/*}/$target
done
root=$(cd -- "${self%/*}" && pwd -P)
in_checkout() { [[ -f $root/Makefile ]]; } # or else installed
if in_checkout; then me=./judge.sh; else me=gridjudge; fi

source "$root/tools/shell/workspace.sh"
source "$root/tools/shell/problem.sh"
source "$root/tools/shell/program.sh"
source "$root/tools/shell/diagnose.sh"
source "$root/tools/shell/show.sh"
source "$root/tools/shell/class.sh"
source "$root/tools/shell/reports.sh"
source "$root/tools/shell/grade.sh"
source "$root/tools/shell/author.sh"
source "$root/tools/shell/statement.sh"
source "$root/tools/shell/verify.sh"
source "$root/tools/shell/export.sh"

usage() {
  cat <<EOF
Usage: $me [NAME [PROGRAM]] [--tests DIR] [--save FILE] [LIMITS]
       $me COMMAND ...

Judges PROGRAM (C, C++, Java, Python or an executable) on the problem NAME, and says why
it is wrong. Without PROGRAM it judges our solution; without NAME, every problem.

Learn
  list                    name the problems
  explain NAME [FILE]     draw and explain the answer to every case of an input
  stress NAME PROGRAM     hunt for a failing case [--seconds S] [--seed N] [--save FILE]
  show NAME [FILE] [PROGRAM]
                          replay a search [--search WHICH] [--case K] [--html OUT]
Teach
  grade NAME DIR --out OUT
                          judge a whole class [--tests DIR] [--trust] [LIMITS]
  new NAME                make a problem to edit
  generate [NAME]         rewrite a problem's generated tests and hints
  verify [NAME]           check a problem before it is set
  export NAME --format icpc|fps|luogu --out PATH

  --tests DIR             judge on your own *.in and *.out (or *.ans) pairs
  --save FILE             write the shrunk failing input
  LIMITS                  --time-limit SECONDS, --memory-limit MB, --jobs N
  --help, --version

Exit status: 0 accepted, 1 rejected, 2 wrong usage or a fault of the judge or its data.
EOF
}

in_colour() { [[ -t 1 && ! ${NO_COLOR+set} && ${TERM-} != dumb ]]; }

# Sets $painted to a verdict, in colour on a terminal.
paint() {
  local colour=31
  [[ $1 != AC ]] || colour=32
  painted=$1
  ! in_colour || painted=$'\e['"1;${colour}m$1"$'\e[0m'
}

print_verdict() {
  paint "$1"
  printf '%s %s\n' "$painted" "$2"
}

# run_tests [until-failure]: runs the loaded program on $tests, prints the table, and keeps the
# records in $work/records. Sets $verdict, $passed, and the first failure's $failed_*.
run_tests() {
  local code cpu_ms peak_kb name habit cause index=0 notes=$work/notes
  verdict=AC passed=0
  [[ ! -d $notes ]] || rm -rf "$notes" "$work/shrunk.in"
  mkdir "$notes"
  printf '%s\0' "${tests[@]}" >"$work/tests"
  while IFS=$'\t' read -r code cpu_ms peak_kb name habit cause; do
    printf '%s\t%s\t%s\t%s\t%s\n' "$code" "$cpu_ms" "$peak_kb" "$name" "$cause" >&3
    paint "$code"
    printf '%-24s %s%*d ms %4d.%d MB%s\n' "$name" "$painted" $((9 - ${#code})) "$cpu_ms" \
      $((peak_kb / 1024)) $((peak_kb % 1024 * 10 / 1024)) "${cause:+  $cause}"
    if [[ $code == AC ]]; then
      passed=$((passed + 1))
    elif [[ $verdict == AC ]]; then
      verdict=$code failed_index=$index failed_name=$name failed_habit=$habit
    fi
    index=$((index + 1))
  done 3>"$work/records" < <(exec "$runner" test "${1:-all}" "$jobs" "$work/tests" "$notes" "${program[@]}")
  ((index == test_count)) || [[ ${1-} && $verdict != AC ]] || exit 2
}

# Judges one file on the open problem, start to finish. Sets $verdict and $mistake.
judge_program() {
  mistake=''
  if load_program "$1"; then
    run_tests
    [[ $verdict != RE || $passed != 0 || ! $language_build ]] || check_toolchain
    [[ $verdict == AC ]] || diagnose "$1"
    print_verdict "$verdict" "$problem: $passed/$test_count tests"
  else
    verdict=CE
    print_rejection "$1"
    print_verdict CE "$problem: 0/$test_count tests, the program does not compile"
  fi
}

cmd_judge() {
  local names=("${@:1:1}") name overall=AC accepted=0
  if (($# == 0)); then
    [[ ! $option_tests$option_save ]] || die "--tests and --save need the NAME of a problem"
    find_problems
    names=("${problems[@]}")
  fi
  for name in "${names[@]}"; do
    open_problem "$name"
    find_tests
    need_runner
    check_save
    [[ $name != "${names[0]}" ]] || mention_gaps
    judge_program "${2-$solution}"
    [[ $overall != AC ]] || overall=$verdict
    [[ $verdict != AC ]] || accepted=$((accepted + 1))
    (($# > 0)) || echo
  done
  (($# > 0)) || print_verdict "$overall" "all: $accepted/${#names[@]} problems"
  [[ $overall == AC ]] || exit 1
}

cmd_list() {
  local name title
  find_problems
  for name in "${problems[@]}"; do
    open_problem "$name"
    read -r title <"$problem_folder/statement.md" || true
    printf '%-12s %5d ms %4d MB  %s\n' "$name" "$time_ms" "$memory_mb" "${title#*\# }"
  done | tr -d '\000-\011\013-\037'
}

# Sets, for a command, the least and most operands and the options that it takes; or fails.
syntax() {
  local limits='--time-limit --memory-limit'
  case $1 in
    list) least=0 most=0 allowed='' ;;
    explain) least=1 most=2 allowed='' ;;
    stress) least=2 most=2 allowed="--seconds --seed --save $limits" ;;
    show) least=1 most=3 allowed='--search --case --html' ;;
    grade) least=2 most=2 allowed="--out --tests --trust --jobs $limits" ;;
    new) least=1 most=1 allowed='' ;;
    generate | verify) least=0 most=1 allowed='--jobs' ;;
    export) least=1 most=1 allowed='--format --out' ;;
    *) least=0 most=2 allowed="--tests --save --jobs $limits" && return 1 ;;
  esac
}

option_tests='' option_save='' option_time_limit='' option_memory_limit='' option_jobs=''
option_seconds='' option_seed='' option_search='' option_case='' option_html=''
option_out='' option_format='' option_trust=''
tools_digest='' tutor='' tutored='' terminal_settings=''

main() {
  local operands=() given=() option variable action=judge
  while (($# > 0)); do
    case $1 in
      -h | --help) usage && exit ;;
      --version) echo "gridjudge $VERSION" && exit ;;
      --trust) option_trust=yes && given+=("$1") ;;
      --) operands+=("${@:2}") && break ;;
      --*=*) set -- '' "${1%%=*}" "${1#*=}" "${@:2}" ;;
      -?*)
        variable=option_${1#--}
        variable=${variable//-/_}
        [[ $variable != *[!a-z_]* && $1 != *_* && ${!variable+known} ]] || die "unknown option $1; see $me --help"
        [[ ${2-} ]] || die "$1 needs a value"
        printf -v "$variable" %s "$2"
        given+=("$1")
        shift
        ;;
      *) operands+=("$1") ;;
    esac
    shift
  done
  set -- "${operands[@]}"
  [[ ${1-} != help ]] || { usage && exit; }
  if syntax "${1-}"; then action=$1 && shift; fi
  (($# >= least && $# <= most)) || die "wrong number of arguments for $action; see $me --help"
  for option in "${given[@]}"; do
    [[ " $allowed " == *" $option "* ]] || die "$option does not go with $action; see $me --help"
  done
  jobs=0
  [[ ! $option_jobs ]] || { whole_number "$option_jobs" 1 64 --jobs && jobs=$number; }

  case $action in
    list | new) "cmd_$action" "$@" ;;
    explain | show) open_workspace && "cmd_$action" "$@" ;; # these read the terminal
    *) open_workspace && supervise "cmd_$action" "$@" ;;
  esac
}

main "$@"
