# shellcheck shell=bash
# The command export: a problem in another judge's format, made in $package and then moved whole.

# Sets $seconds to the time limit, with no needless decimals.
limit_in_seconds() {
  printf -v seconds '%d.%03d' $((time_ms / 1000)) $((time_ms % 1000))
  seconds=${seconds%.000}
}

# copy_test INPUT ANSWER NEW-INPUT NEW-ANSWER: the answer loses the blanks that only we overlook.
copy_test() {
  "$runner" tidy "$1" >"$3"
  "$runner" tidy "$2" >"$work/answer"
  awk '{ sub(/[ \t]+$/, "") } $0 == "" { gap = gap "\n"; next } { print gap $0; gap = "" }' "$work/answer" >"$4"
}

icpc_metadata() {
  local index title
  digest "$problem" "$problem_folder/statement.md"
  echo 'problem_format_version: 2023-07-draft'
  echo "uuid: ${digest:0:8}-${digest:8:4}-4${digest:12:3}-8${digest:15:3}-${digest:18:6}${digest:0:6}"
  ((${#statements[@]} == 1)) || echo 'name:'
  for index in "${!statements[@]}"; do
    title=$(statement_part "${statements[index]}" title | sed "s/'/''/g")
    if ((${#statements[@]} == 1)); then printf name; else printf '  %s' "${statement_languages[index]}"; fi
    printf ": '%s'\n" "${title:-$problem}"
  done
  printf 'limits:\n  time_limit: %s\n  memory: %d\n' "$seconds" "$memory_mb"
  [[ $seconds != *.* ]] || echo '  time_resolution: 0.001'
}

# The problem's own checks, in one flat folder that compiles with no flags.
icpc_validator() {
  local folder=$package/input_validators/validator file
  mkdir -p "$folder"
  for file in "$root"/tools/{common/{text,verdict}.[ch],common/escape.c,kit/*.[ch],icpc/*.c} "$problem_folder"/*.[ch]; do
    sed -e 's|^#include "\.\./\.\./solutions/[^"]*"|#include "solution.h"|' \
      -e 's|^#include "\.\./[a-z]*/|#include "|' "$file" >"$folder/${file##*/}"
  done
  ! grep -q '"solution.h"' "$folder"/*.c || cp "$solution" "$folder/solution.h"
}

# The format has no PE or OLE: a wrong layout is a wrong answer, and endless printing a time-out.
icpc_submissions() {
  local file name folder
  find_other_solutions
  for file in "$solution" "${other_solutions[@]}"; do
    [[ -f $file ]] || continue
    verdict_due "$file"
    case $verdict_due in
      AC) folder=accepted ;;
      WA | PE) folder=wrong_answer ;;
      TLE | OLE) folder=time_limit_exceeded ;;
      RE | MLE) folder=run_time_error ;;
      *) continue ;;
    esac
    name=${file##*/}
    [[ $file != *.patch ]] || { apply_patch "$file" && file=$patched; }
    mkdir -p "$package/submissions/$folder"
    cat "$file" >"$package/submissions/$folder/${name%.*}.${file##*.}"
  done
}

export_icpc() {
  local index name
  mkdir -p "$package"/{statement,data/{sample,secret}}
  icpc_metadata >"$package/problem.yaml"
  for index in "${!statements[@]}"; do
    statement_part "${statements[index]}" body >"$package/statement/problem.${statement_languages[index]}.md"
  done
  echo 'output_validator_flags: case_sensitive space_change_sensitive' >"$package/data/testdata.yaml"
  for ((index = 0; index < test_count; index++)); do
    name=${tests[2 * index]##*/}
    name=${name%.*}
    name=${name#"${name%%[!0-9]*}"}
    printf -v name '%03d-%s' $((index + 1)) "${name#-}"
    name=${name//[!a-zA-Z0-9_-]/}
    name=${name%-}
    ((index == sample_index && test_count > 1)) ||
      copy_test "${tests[@]:2*index:2}" "$package/data/secret/$name".{in,ans}
  done
  [[ ! -s $work/sample.in ]] || copy_test "$work"/sample.{in,out} "$package"/data/sample/sample.{in,ans}
  icpc_submissions
  if has_knowledge; then icpc_validator; else echo "No input validator went along: that needs $problem_folder/knowledge.c"; fi
}

# xml_element NAME FILE [ATTRIBUTES]
xml_element() {
  printf '<%s%s>' "$1" "${3:+ $3}"
  "$runner" xml "$2"
  printf '</%s>\n' "$1"
}

export_fps() {
  local part statement index titles=''
  for statement in "${statements[@]}"; do
    titles+=${titles:+ / }$(statement_part "$statement" title)
  done
  {
    printf '<?xml version="1.0" encoding="UTF-8"?>\n<fps version="1.2">\n<item>\n'
    printf '<title>%s</title>\n' "$("$runner" xml - <<<"${titles:-$problem}")"
    if [[ $seconds == *.* ]]; then part="ms\">$time_ms"; else part="s\">$seconds"; fi
    printf '<time_limit unit="%s</time_limit>\n<memory_limit unit="mb">%d</memory_limit>\n' "$part" "$memory_mb"
    for part in description input output sample-input sample-output hint; do
      for statement in "${statements[@]}"; do
        [[ $part != sample-* ]] || { statement_part "$statement" "$part" && break; }
        statement_part "$statement" "$part" | awk -f "$root/tools/shell/markdown.awk"
      done >"$work/part"
      xml_element "${part/-/_}" "$work/part"
    done
    for ((index = 0; index < test_count; index++)); do
      xml_element test_input "${tests[2 * index]}"
      xml_element test_output "${tests[2 * index + 1]}"
    done
    [[ ! -f $solution ]] || xml_element solution "$solution" 'language="C"'
    printf '</item>\n</fps>\n'
  } >"$package"
}

# The scores add up to 100, the later tests taking what does not divide.
export_luogu() {
  local index name
  need zip "--format luogu"
  mkdir "$work/luogu"
  for ((index = 0; index < test_count; index++)); do
    printf -v name 'test%03d' $((index + 1))
    copy_test "${tests[@]:2*index:2}" "$work/luogu/$name".{in,out}
    printf '%s.in:\n  timeLimit: %d\n  memoryLimit: %d\n  score: %d\n' \
      "$name" "$time_ms" $((memory_mb * 1024)) $(((100 + index) / test_count))
  done >"$work/luogu/config.yml"
  (cd "$work/luogu" && zip -qX ../luogu.zip -- *) || die "zip failed"
  mv "$work/luogu.zip" "$package"
  echo "Luogu takes the statement on its own page: paste it from ${statements[${#statements[@]} - 1]}"
}

cmd_export() {
  local out=${option_out%/}
  open_problem "$1"
  [[ $option_format == icpc || $option_format == fps || $option_format == luogu ]] ||
    die "export needs --format icpc, fps or luogu"
  [[ $out ]] || die "export needs --out PATH"
  [[ $out != -* ]] || out=./$out
  if [[ -e $out || -L $out ]] && ! { [[ $option_format == icpc && ! $(ls -A "$out") ]] && rmdir "$out"; } 2>/dev/null; then
    die "$out exists; remove it or choose another --out"
  fi
  need_runner
  find_tests
  find_statements
  find_sample "${statements[0]}" || sample_index=-1
  limit_in_seconds
  package=$work/package
  "export_$option_format"
  mkdir -p -- "$(dirname -- "$out")"
  mv "$package" "$out"
  [[ $option_format != icpc || ${out##*/} != *[!a-z0-9]* ]] ||
    echo "Before importing, give the folder a name of small letters and digits only"
  printf 'Wrote %s with %d tests\n' "$out" "$test_count" | quote
}
