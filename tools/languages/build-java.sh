#!/bin/sh
# Compiles main.java with the javac in $1, whatever its class and package are called, and names the
# class that has main() in the file `entry`.
javac=$1

compile() {
  mv source.java "$1.java"
  "$javac" -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Xmx512m \
    -encoding UTF-8 -nowarn -proc:none -d . "$1.java" 2>messages
  status=$?
  mv "$1.java" source.java
  return $status
}

# Bytes that are not UTF-8, as in GBK comments, are dropped.
iconv -c -f UTF-8 -t UTF-8 main.java >source.java
rm main.java

# A public class needs a file of its own name: guess it, and let javac correct the guess.
name=$(sed -n 's/^ *public \(final \)*class  *\([A-Za-z0-9_]\{1,\}\).*/\2/p' source.java | head -n 1)
if ! compile "${name:=Main}"; then
  name=$(sed -n 's/.*should be declared in a file named \(.*\)\.java$/\1/p' messages | head -n 1)
  if [ -z "$name" ] || ! compile "$name"; then
    cat messages >&2
    exit 1
  fi
fi

# Any method that takes a String[] makes a candidate, so javap decides among several. The public
# class comes first.
find . -name '*.class' -exec grep -lF '([Ljava/lang/String;)V' {} + | sed 's|^\./||; s|\.class$||' | sort >classes
if [ "$(wc -l <classes)" -gt 1 ]; then
  while read -r class; do
    ! "${javac%c}p" -J-XX:+UseSerialGC "$class.class" | grep -q 'static .*void main(' || echo "$class"
  done <classes >candidates
  mv candidates classes
fi
{ grep -E "(^|/)$name\$" classes || cat classes; } | head -n 1 | tr / . >entry
if [ ! -s entry ]; then
  echo 'error: no class has public static void main(String[] args)' >&2
  exit 1
fi
