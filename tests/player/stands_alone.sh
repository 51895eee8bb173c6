#!/usr/bin/env bash
# The player holds none of the editor, and needs no library that an ordinary desktop lacks.
# Usage: stands_alone.sh PLAYER LIBRARY_THAT_IT_USES LIBRARY_THAT_IT_MUST_NOT...
set -euo pipefail
export LC_ALL=C
player=$(realpath "$1")

fail() {
    echo "$0: $1" >&2
    exit 1
}

functions_of() { nm --defined-only "$1" | awk -v kinds="${2:-T}" 'index(kinds, $2) { print $3 }' | sort -u; }
shared_with() { comm -12 <(functions_of "$player" Tt) <(functions_of "$1") | c++filt; }

[[ -n $(shared_with "$2") ]] || fail "no function of $2 was found, so the others would not be"
for library in "${@:3}"; do
    [[ -n $(functions_of "$library") ]] || fail "$library has no functions to look for"
    [[ -z $(shared_with "$library") ]] || fail "the player has $(shared_with "$library")"
done
for stranger in ImGui samples/heist/ghostline.json fonts/icons Inter-Regular; do
    if grep -qaF "$stranger" "$player"; then
        fail "the player has $stranger in it"
    fi
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$player" "$(dirname "$player")/lib" "$scratch/"
ordinary='^(linux-vdso|/.*/ld-linux|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|z|bsd|md|X11|Xau|Xdmcp|xcb)\.so)'
lacking=$(ldd "$scratch/ghostline-player" | tr -d '\t' | { grep -vE -e "$ordinary" -e "=> $scratch/lib/" || true; })
[[ -z $lacking ]] || fail "a player's machine may lack $lacking"
grep -q 'GLFW' "$scratch/lib/THIRD-PARTY-NOTICES.txt" || fail "there are no notices"
grep -q 'Nicolas Cannasse' "$scratch/lib/THIRD-PARTY-NOTICES.txt" || fail "the notices omit Heaps"
