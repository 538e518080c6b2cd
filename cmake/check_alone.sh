#!/bin/sh
# Checks the direction of the imports, and parses each file of the harness alone. The build joins
# the files, which hides a missing include.
# Usage: cmake/check_alone.sh BUILD_FOLDER JOBS
set -eu
cmake -S . -B "$1" --log-level=WARNING -DNQUEENS_UNITY=OFF -DNQUEENS_TESTS=OFF \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_PROJECT_nqueens_INCLUDE=cmake/CheckImports.cmake
MAKEFLAGS='' cmake --build "$1" --target nqueens_build_facts

# Nearly every file includes these, and they take most of the time.
common=$(cd "$1" && pwd)/common
printf '#include <%s>\n' algorithm cmath filesystem functional map optional set span string vector \
  fmt/format.h >"$common.hpp"
clang++-22 -std=c++20 -w -DFMT_SHARED -fpch-instantiate-templates "$common.hpp" -o "$common.pch"

sed -n 's/^ *"file": "\(.*\)",*$/\1/p' "$1/compile_commands.json" |
  grep -F "$(pwd -P)/harness/" | sort -u |
  xargs -d '\n' -n 1 -P "$2" clang-check-22 -p "$1" --extra-arg=-w --extra-arg=-O0 \
    --extra-arg=-fno-openmp --extra-arg=-include-pch --extra-arg="$common.pch"
