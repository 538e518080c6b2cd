#!/bin/sh
# Installs what the named groups need and is missing, with apt or Homebrew, and checks versions.
# Usage: cmake/setup.sh [--dry-run] GROUP...    NQUEENS_SETUP=0 switches it off.
# On macOS, sh is bash 3.2, which cannot parse a `case` inside $( ); so those stand in functions.
set -eu

# Group (with ? if the build can do without), how to tell that it is there, Debian packages,
# Homebrew packages. Commas part packages. No name has a version that only one release has.
needs='
build      command:c++                    g++                           -
build      command:cmake                  cmake,ninja-build             cmake,ninja
build      command:make                   make                          -
build      header:archive.h               libarchive-dev                libarchive
build      header:benchmark/benchmark.h   libbenchmark-dev              google-benchmark
build      library:boost_program_options  libboost-program-options-dev  boost
build      header:fmt/core.h              libfmt-dev                    fmt
build      header:nlohmann/json.hpp       nlohmann-json3-dev            nlohmann-json
build      header:unicode/ucnv.h          libicu-dev                    icu4c
build?     header:hwy/highway.h           libhwy-dev                    highway
build?     header:omp.h                   -                             libomp
build?     command:bwrap                  bubblewrap                    -
test       header:gmock/gmock.h           libgtest-dev,libgmock-dev     googletest
test       command:python3                python3                       python
test?      package                        ipython3                      ipython
test       command:javac                  default-jdk-headless          openjdk
test       command:gdb                    gdb                           -
test       command:node                   nodejs                        node
test       command:git                    git                           git
mpi        command:mpicxx                 libopenmpi-dev,openmpi-bin    open-mpi
playground command:npm                    nodejs,npm                    node
playground package                        clang                         llvm
playground package                        lld                           lld
playground package                        wasi-libc                     wasi-libc
playground package                        libc++-dev-wasm32             wasi-runtimes
playground package                        libclang-rt-dev-wasm32        -
package    command:dpkg-shlibdeps         dpkg-dev                      -
package    command:file                   file                          -
fuzz       package                        clang                         llvm
fuzz       package                        libclang-rt-dev               -
browser    command:chromium-headless-shell chromium-headless-shell      -
browser    command:firefox-esr            firefox-esr                   -
lint       command:clang-format-22        clang-format-22               -
lint       command:clang-tidy-22          clang-tidy-22                 -
lint       command:npm                    nodejs,npm                    node
lint       command:pyflakes3              pyflakes3                     -
lint       package                        mypy                          mypy
lint       command:shellcheck             shellcheck                    shellcheck
'

[ "${NQUEENS_SETUP:-1}" = 0 ] && exit 0

groups=" $* "
compiler=${CXX:-c++}
flags="${CPPFLAGS:-} ${CXXFLAGS:-}"
link_flags=${LDFLAGS:-}
manager=none
if command -v apt-get >/dev/null; then
  manager=apt
elif command -v brew >/dev/null; then
  manager=brew
  brew=$(brew --prefix)
  for keg in . opt/icu4c opt/libarchive opt/libomp; do flags="$flags -I$brew/$keg/include"; done
  link_flags="$link_flags -L$brew/lib"
  PATH=$brew/opt/openjdk/bin:$PATH
fi

is_wanted() {
  case $groups in
    *" $1 "*) true ;;
    *) false ;;
  esac
}

# Asking the compiler finds a library however it was installed, conda included.
# shellcheck disable=SC2086
holds() { printf '%b\n#if !(%s)\n#error\n#endif\n' "${2:-}" "$1" | $compiler $flags -x c++ -E -; }

# shellcheck disable=SC2086
is_there() {
  name=${1#*:}
  case $manager:$1 in
    *:command:c++) $compiler --version ;;
    brew:command:javac) javac -version ;; # macOS has a javac that only says to install Java
    *:command:*) command -v "$name" ;;
    *:header:*) holds "__has_include(<$name>)" ;;
    *:library:*) echo 'int main() {}' | $compiler -x c++ - $link_flags "-l$name" -o /dev/null ;;
    apt:package) dpkg-query -W -f '${Status}' "$2" | grep 'ok installed' ;;
    brew:package) brew list --versions "$2" ;;
    *) false ;;
  esac >/dev/null 2>&1
}

# The packages that are missing from the rows whose group ends in $1.
list_missing() {
  echo "$needs" | while read -r group probe packages homebrew; do
    [ $manager = brew ] && packages=$homebrew
    if [ -n "$group" ] && [ "$group" = "${group%\?}$1" ] && is_wanted "${group%\?}"; then
      [ "$packages" = - ] || is_there "$probe" "$packages" || printf ' %s' "$packages"
    fi
  done | tr , ' '
}

give_up() {
  echo "setup: $1." >&2
  echo "setup: environment.yml brings the tools with no root; NQUEENS_SETUP=0 skips this step." >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install() {
  if [ $manager = brew ]; then
    brew install "$@"
  else
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=120 \
      install --no-install-recommends "$@" >/dev/null
  fi
}

# need_version PROGRAM MAJOR MINOR
need_version() {
  found=$("$1" --version | sed -n '1s/^[^0-9]*\([0-9]*\.[0-9]*\).*/\1/p')
  [ -n "$found" ] || give_up "$1 does not say its version"
  [ $((${found%.*} * 1000 + ${found#*.})) -ge $(($2 * 1000 + $3)) ] ||
    give_up "$1 $2.$3 or later is needed, and this one is $found"
}

check_versions() {
  if is_wanted build; then
    need_version cmake 3 22
    holds '__GNUC__ >= 11 || __clang_major__ >= 14' >/dev/null 2>&1 ||
      give_up "g++ 11 or clang 14 or later is needed, and $compiler is older; CXX names another"
    holds 'FMT_VERSION >= 80000' '#include <fmt/core.h>' >/dev/null 2>&1 ||
      give_up "the fmt library must be version 8 or later"
  fi
  if is_wanted playground; then need_version node 18 0; fi
}

missing=$(list_missing '')
extras=$(list_missing '?')
# Nobody is asked for a password for the sake of an optional package alone.
if [ -z "$missing" ] && [ -n "$extras" ] && [ $manager != brew ]; then
  if [ $manager = none ] || [ "$(id -u)" != 0 ]; then
    echo "setup: going on without these optional packages:$extras" >&2
    extras=
  fi
fi

# shellcheck disable=SC2086
if [ -n "$missing$extras" ]; then
  [ $manager = none ] && give_up "there is neither apt nor Homebrew. Install the like of:$missing"
  echo "setup: will install with $manager:$missing$extras (NQUEENS_SETUP=0 skips this step)" >&2
  is_wanted --dry-run && exit 0
  if [ $manager = apt ]; then
    [ "$(id -u)" = 0 ] || command -v sudo >/dev/null ||
      give_up "apt needs root, and there is no sudo. Install the like of:$missing"
    as_root apt-get -qq update || echo "setup: trying with the package lists at hand" >&2
  fi
  [ -z "$missing" ] || install $missing || give_up "$manager failed. Install the like of:$missing"
  for extra in $extras; do
    install $extra || echo "setup: going on without $extra, which is optional" >&2
  done
fi
check_versions
