#!/usr/bin/env bash
# Fuzzes the parser of FILE, starting from that file. Its folder, or its project, is copied first.
# Usage: run.sh SECONDS FILE [MORE SEEDS...]
# For a file that is read only on the way to another, such as a script, a tileset or a link file, set
# FUZZ_OPEN to that other. With FUZZ_COPY set too, that is a Godot game to copy as for a run.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build/fuzz

cmake -S "$root" -B "$build" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS=-gline-tables-only -DGHOSTLINE_UNITY=targets \
    -DGHOSTLINE_OPTIMISE='ghostline_core;ghostline_exchange' \
    -DGHOSTLINE_SANITIZE=fuzzer-no-link,address,undefined >/dev/null
cmake --build "$build" --target ghostline_fuzzer

folder=$(dirname "${FUZZ_OPEN:-$2}")
if [[ -d ${FUZZ_OPEN-} ]]; then
    folder=$FUZZ_OPEN
elif [[ -e $folder/../ghostline.json ]]; then
    folder=$folder/..
fi
work=$(mktemp -d "$build/run.XXXX")
cp -R "$folder" "$work/files"
chmod -R u+w "$work/files"
mkdir "$work/corpus"
cp "${@:2}" "$work/corpus/"
if [[ -n ${FUZZ_OPEN-} ]]; then
    FUZZ_OPEN=$work/files/$(realpath --relative-to="$folder" "$FUZZ_OPEN")
fi
FUZZ_FILE=$work/files/$(realpath --relative-to="$folder" "$2") setarch --addr-no-randomize \
    "$build/ghostline_fuzzer" -max_total_time="$1" -entropic=0 -timeout=20 -rss_limit_mb=3000 \
    -artifact_prefix="$work/" "$work/corpus"
