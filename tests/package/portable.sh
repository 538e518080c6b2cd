#!/usr/bin/env bash
# Uses the portable archive in a root that holds nothing else, and then on this host with Python.
# Usage: tests/package/portable.sh ARCHIVE
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
archive=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "portable: line $LINENO failed" >&2; cat log >&2' ERR
cd "$scratch"
touch log

step() { echo "portable: $*"; }

# Only root may change the root, but anyone is root in a user namespace.
enter=("$(PATH=$PATH:/usr/sbin command -v chroot)")
[ "$(id -u)" = 0 ] || enter=(unshare --map-root-user "${enter[@]}")
alone() { env -i "${enter[@]}" root /bin/nqueens "$@" 2>log; }

step "an empty root"
mkdir root
tar -xzf "$archive" -C root
[ "$(alone count 12 --threads 2)" = 14200 ]
alone verify --sizes 1..8 >verified
grep -q color-split verified
alone bench --task count --solvers bitmask,color-split --sizes 8,9 --samples 2 --out /results.json >/dev/null
[ "$(grep -o '"solutions": *"352"' root/results.json | wc -l)" = 2 ]
alone report /results.json --format all --out /report >/dev/null
grep -q color-split root/report/report.html

step "a file in UTF-16"
printf '.Q..\n....\n....\n....\n' | iconv -t UTF-16 >root/puzzle.txt
[ "$(alone count --puzzle /puzzle.txt)" = 1 ]

step "grading on this host, through a link, from a folder with an awkward name"
mv root 'my tools:1'
ln -s "$scratch/my tools:1/bin/nqueens" nqueens
mkdir class
cp "$source"/tests/package/class/*.py class
./nqueens grade class --command 'python3 {file} {n}' --sizes 4..6 --out grades >log 2>&1 || [ $? = 1 ]
grep -Eq '^"?right.*,"?100' grades/summary.csv
grep -Eq '^"?one_diagonal.*,"?0' grades/summary.csv

step passed
