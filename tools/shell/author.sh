# shellcheck shell=bash
# The commands new and generate.

cmd_new() {
  local name=$1 template=$root/tools/template path
  [[ $name == [a-z]* && $name != *[!a-z0-9_-]* && ${#name} -le 40 ]] ||
    die "a name is up to 40 small letters, digits, - and _, and begins with a letter"
  if [[ $name == help ]] || syntax "$name"; then die "'$name' is a command"; fi
  for path in "$root/problems/$name" "$own_library"/{problems/"$name",solutions/"$name"{,.c},testdata/"$name"}; do
    [[ ! -e $path && ! -L $path ]] || die "the name '$name' is taken: $path exists"
  done
  mkdir -p "$own_library"/{problems,solutions,testdata} || die "cannot write in $own_library"
  cp -R "$template/problem" "$own_library/problems/$name"
  cp -R "$template/testdata" "$own_library/testdata/$name"
  cp "$template/solution.c" "$own_library/solutions/$name.c"
  chmod -R u+w "$own_library"/{problems/"$name",solutions/"$name.c",testdata/"$name"}
  cat <<EOF
Made a small working problem in $own_library. Edit:
  problems/$name/statement.md   the statement and its sample
  problems/$name/limits         time and memory
  solutions/$name.c             your solution
  testdata/$name/               pairs of .in and .out
  problems/$name/knowledge.c    how to read, make and explain a case; delete it if pairs are enough
Then: $me generate $name && $me verify $name
EOF
}

# each_problem FUNCTION [NAME]
each_problem() {
  local name
  problems=("${@:2}")
  (($# > 1)) || find_problems
  for name in "${problems[@]}"; do
    open_problem "$name"
    need_runner
    "$1"
  done
}

# Sets $second_solution to a right program other than the fast one; or to '', for the knowledge.
find_second_solution() {
  find_other_solutions
  for second_solution in "${other_solutions[@]}"; do
    verdict_due "$second_solution"
    [[ $verdict_due != AC ]] || return 0
  done
  second_solution=''
}

# answer_all PROGRAM SUFFIX: answers every input in $made.
answer_all() {
  local input
  [[ ! $1 ]] || require_program "$1"
  for input in "$made"/*.in; do
    if [[ $1 ]]; then "$runner" output "$input" "${program[@]}"; else "$tutor" solve "$input"; fi \
      >"${input%.in}.$2" || die "${1:-the knowledge} fails on ${input##*/}"
  done
}

# Fills $made with the recipes' inputs, and the answers on which two solutions agree.
make_tests() {
  local input
  "$tutor" generate "$made" >"$work/ideas"
  answer_all "$solution" out
  find_second_solution
  answer_all "$second_solution" second
  for input in "$made"/*.in; do
    "$tutor" validate "$input" >&2 || die "a recipe of $problem breaks the statement"
    cmp -s "${input%.in}".{out,second} || die "$solution and ${second_solution:-the knowledge} disagree on ${input##*/}"
    rm "${input%.in}.second"
  done
}

# reorder FILE N: prints FILE with its four steps in the Nth of their 24 orders.
reorder() {
  awk -v order="$2" '
    { line = $0 }
    !done && gsub(/[{]-?[01], -?[01][}]/, "\t&\t", line) == 4 {
      split(line, part, "\t")
      for (left = 4; left > 1; left--) {
        other = 2 * (1 + order % left); order = int(order / left)
        step = part[other]; part[other] = part[2 * left]; part[2 * left] = step
      }
      $0 = ""; done = 1
      for (i = 1; i <= 9; i++) $0 = $0 part[i]
    }
    { print }' "$1"
}

# Sets $keys to the fingerprints of a known mistake: one, or one for each order of neighbours.
fingerprint_mistake() {
  local order variants=("$1") variant
  declared "$1" Orders
  if [[ $declared ]]; then
    apply_patch "$1"
    for ((order = 0; order < 24; order++)); do
      variants[order]=$work/order-$order.${patched##*.}
      reorder "$patched" "$order" >"${variants[order]}"
    done
  fi
  keys=' '
  verdict_due "$1"
  for variant in "${variants[@]}"; do
    require_program "$variant"
    verdict=$verdict_due
    [[ $verdict != TLE ]] || run_tests until-failure >/dev/null
    fingerprint "$verdict" "$failed_name"
    [[ $fingerprint != *:* || $keys == *" $fingerprint "* ]] || keys+="$fingerprint "
  done
  [[ $keys != ' ' ]] || die "the probe cases cannot tell $1 from other programs: remove its Advice line"
}

# Writes the table of hints: each test's idea, and each known mistake's fingerprints.
make_hints() {
  local name idea file advice key known=' '
  echo "# Written by the command generate, from the recipes and the known mistakes." >"$made/hints"
  while IFS=$'\t' read -r name idea; do printf 'test:%s\t-\t%s\n' "$name" "$idea"; done <"$work/ideas" >>"$made/hints"
  for file in "${other_solutions[@]}"; do
    declared "$file" Advice
    advice=$declared
    [[ $advice ]] || continue
    fingerprint_mistake "$file"
    declared "$file" Mistake
    for key in $keys; do
      [[ $known != *" $key="* || $known == *" $key=$declared. "* ]] ||
        die "$file answers every probe case as a different known mistake does"
      known+="$key=$declared. "
    done
    printf '%s\t%s\t%s\n' "${keys:1:${#keys}-2}" "$declared" "$advice" >>"$made/hints"
  done
}

# Writes afresh, into $made, every file that is generated.
make_generated_files() {
  local input
  need_tutor generate
  made=$work/made-$problem
  mkdir "$made"
  make_tests
  tests=()
  for input in "$made"/*.in; do tests+=("$input" "${input%.in}.out"); done
  test_count=$((${#tests[@]} / 2))
  make_hints
}

# Sets $place to where a file of $made belongs.
place_of() {
  place=$testdata/${1##*/}
  [[ $1 != */hints ]] || place=$problem_folder/hints
}

generate_problem() {
  local file
  mkdir -p "$testdata"
  if has_knowledge; then
    make_generated_files
    for file in "$made"/*; do
      place_of "$file"
      cmp -s "$file" "$place" || { cp "$file" "$place" && echo "wrote ${place#"$library"/}"; }
    done
  fi
  for file in "$testdata"/*.in; do
    ! find_answer "$file" || continue
    require_program "$solution"
    "$runner" output "$file" "${program[@]}" >"$work/answer" || die "$solution fails on $file"
    cp "$work/answer" "${file%.in}.out"
    echo "wrote testdata/$problem/$(basename "$file" .in).out, from the solution"
  done
  echo "$problem is up to date"
}

cmd_generate() { each_problem generate_problem "$@"; }
