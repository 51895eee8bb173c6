#!/usr/bin/env bash
# The package, unpacked anywhere, does the main jobs with nothing from the checkout.
# Usage: installed.sh GHOSTLINE
set -euo pipefail
# shellcheck source=tests/window/window.sh
source "$(dirname "$0")/../window/window.sh" "$@"

build=$(dirname "$ghostline")
cd "$scratch"
cpack --config "$build/CPackConfig.cmake" -B package >cpack.log 2>&1 || fail "$(cat cpack.log)"
depends=$(dpkg-deb --field package/*.deb Depends)
for package in libglfw3 libgl1 libfmt libstb libpugixml libzstd libwebp libnlopt libopenal libvorbisfile; do
    [[ $depends == *$package* ]] || fail "$package is not among the dependencies: $depends"
done
[[ $(dpkg-deb --field package/*.deb Maintainer) == ?*' <'?*@?*'>' ]] || fail "the maintainer has no address"
dpkg-deb --extract package/*.deb unpacked
prefix="$scratch/moved here"
mv unpacked/usr "$prefix"
ghostline=$prefix/bin/ghostline
samples=$prefix/share/ghostline/samples

grep -q 'Dear ImGui' "$prefix/share/doc/ghostline/THIRD-PARTY-NOTICES.txt" || fail "no notices"
grep -q 'Nicolas Cannasse' "$prefix/share/doc/ghostline/THIRD-PARTY-NOTICES.txt" || fail "the notices omit Heaps"
grep -q '^Copyright .* Ghostline' "$prefix/share/doc/ghostline/copyright" || fail "no copyright file"
zcat "$prefix/share/doc/ghostline/changelog.gz" | dpkg-parsechangelog --file - >/dev/null
desktop-file-validate "$prefix/share/applications/ghostline.desktop"
if readelf --dynamic "$prefix"/bin/* | grep -F "$build"; then
    fail "a program looks for libraries in the build folder"
fi

"$ghostline" new game
"$ghostline" check game
"$ghostline" export game --to game -o shipped
open_editor game
close_editor

# refuses WORDS ENVIRONMENT...: the editor says that in one line.
refuses() {
    local said
    said=$(env "${@:2}" "$ghostline" game 2>&1) && fail "it started with ${*:2}"
    [[ $said == *"$1"* && $said != *$'\n'* ]] || fail "with ${*:2} it said: $said"
}
refuses "no display" -u DISPLAY
refuses "OpenGL 3.3" MESA_GL_VERSION_OVERRIDE=2.1

cmake -S "$samples/replay" -B replay -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build replay
replay/replay "$samples/hammer" | grep ': arrives after'
