#!/usr/bin/env bats
# make install, uninstall and dist.

load helpers

teardown() {
  [ -z "${public-}" ] || { chmod -R u+w "$public" && rm -rf "$public"; }
}

# as_user COMMAND...: with a home and nothing else; as nobody, if the tests run as root.
as_user() {
  local become=()
  [ "$(id -u)" -ne 0 ] || become=(/usr/bin/setpriv --reuid=65534 --regid=65534 --clear-groups)
  run "${become[@]}" env -i HOME="$public/home" PATH="$public/my prefix/bin:/usr/bin:/bin" "$@" 3>&-
}

# Installs from ./source, deletes that, and uses the read-only result as an ordinary user.
works_when_installed() {
  [ "$(id -u)" -ne 0 ] || needs /usr/bin/setpriv
  public=$(mktemp -d /tmp/gridjudge-test.XXXXXX)
  (umask 077 && make -s -C source install PREFIX="$public/my prefix")
  rm -rf source
  mkdir "$public/home"
  mistake temple start-unmarked "$public/home/my.c"
  chmod a+rx "$public"
  chmod -R a-w "$public/my prefix"
  chmod -R a+rwX "$public/home"
  cd "$public/home" || return
  as_user gridjudge temple my.c
  verdict WA
  says 'Hint: S is not marked'
  as_user gridjudge new mine
  [ -f gridjudge-problems/problems/mine/statement.md ]
  as_user gridjudge mine
  verdict AC
  [[ $output != *'this system gives'* ]] || return 0
  c_program spy.c "puts(fopen(\"$public/home/my.c\", \"r\") || fopen(\"$public/home/new\", \"w\") ? \"1\" : \"4\\n-3\");"
  chmod a+r spy.c
  as_user gridjudge mine spy.c
  grep -Eq '^01-sample +AC' <<<"$output"
}

copy_source() {
  mkdir "$1"
  (cd "$ROOT" && cp -R ./* .ci .clang-* .editorconfig .gitignore "$OLDPWD/$1")
}

@test "installed from a checkout" {
  copy_source source
  works_when_installed
}

@test "installed from the tarball" {
  copy_source checkout
  checkout/judge.sh new exam
  make -s -C checkout dist
  judge --version
  tar -xzf "checkout/${output/ /-}.tar.gz"
  mv "${output/ /-}" source
  equal "$(find source -name 'exam*')" ''
  works_when_installed
}

@test "DESTDIR stages the command, the manual and completion, and uninstall removes them" {
  make -s -C "$ROOT" install DESTDIR="$PWD/stage" PREFIX=/opt/x
  run stage/opt/x/bin/gridjudge --help
  says 'Usage: gridjudge'
  [ -s stage/opt/x/share/man/man1/gridjudge.1 ]
  PATH=$PWD/stage/opt/x/bin:$PATH
  # shellcheck source=tools/completion.bash
  source stage/opt/x/share/bash-completion/completions/gridjudge
  COMP_WORDS=(gridjudge grade te) COMP_CWORD=2
  _gridjudge
  equal "${COMPREPLY[*]}" temple
  make -s -C "$ROOT" uninstall DESTDIR="$PWD/stage" PREFIX=/opt/x
  equal "$(find stage ! -type d)" ''
}
