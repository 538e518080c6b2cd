#!/bin/sh
# Packs the program with every library that it loads. Portable.cmake runs it.
# Usage: cmake/portable.sh PROGRAM LAUNCHER ARCHIVE
set -eu
program=$1 launcher=$2 archive=$3
root=$(mktemp -d)
trap 'rm -rf "$root" "$archive.part"' EXIT
licences=$root/share/doc/nqueens/licences
mkdir -p "$root/bin" "$root/libexec" "$root/lib/nqueens" "$licences"

# Debian and Ubuntu keep the licence of each package in one file.
copy_licence() {
  package=$(dpkg-query -S "*/${1##*/}" 2>/dev/null | sed -n '1s/[:,].*//p')
  cp "/usr/share/doc/$package/copyright" "$licences/$package" 2>/dev/null ||
    echo "portable: add the licence of $1 before you pass the archive on" >&2
}

libraries=$(ldd "$program")
if echo "$libraries" | grep 'not found' >&2; then exit 1; fi
loader=$(echo "$libraries" | sed -n 's|^[^/]*\(/.*/ld-[^ ]*\) .*|\1|p')
if ! "$loader" --help 2>&1 | grep -q -e --argv0; then
  echo "portable: the archive must be made on a system with glibc 2.33 or later" >&2
  exit 1
fi

cp "$launcher" "$root/bin/nqueens"
cp "$loader" "$root/libexec/nqueens"
"${STRIP:-strip}" -o "$root/lib/nqueens/program" "$program"
echo "$libraries" | sed -n 's|.* => \(/.*\) (0x.*|\1|p' | while read -r library; do
  cp "$library" "$root/lib/nqueens/"
  copy_licence "$library"
done

chmod -R a+rX "$root"
tar -czf "$archive.part" --owner=0 --group=0 -C "$root" bin lib libexec share
mv "$archive.part" "$archive"
