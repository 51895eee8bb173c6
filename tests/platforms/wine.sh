#!/usr/bin/env bash
# The Windows zip under Wine: its commands, its hashes, and the editor and an exported game in real
# windows with real keys.
# Usage: wine.sh GHOSTLINE ZIP CLI_TESTS.EXE
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/window/window.sh
source "$root/tests/window/window.sh" "$@"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
trap 'wineserver --kill --wait || true; rm -rf "$scratch"' EXIT
export ALSA_CONFIG_PATH=$scratch/alsa.conf PULSE_SERVER=unix:$scratch/none
: >"$ALSA_CONFIG_PATH"
unzip -q "$2" -d "$scratch/Программа 忍"
command_tests=$(realpath "$3")
cd "$scratch/Программа 忍"
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init 2>/dev/null

# The stand-in for Godot is a shell script.
WINEPATH=$(winepath --windows .) wine "$command_tests" '~[slow]~[shell]'

for manifest in samples/*/ghostline.json; do
    "$(dirname "$ghostline")/ghostline-player" "$manifest" --hashes >hashes
    [[ -s hashes ]] || fail "$manifest has no hashes"
    wine ghostline-player.exe "$manifest" --hashes | diff hashes -
done

printf 'S.o..E\n######\n' >walk.sketch
wine ghostline.com import walk.sketch -o Прогулка
wine ghostline.com export Прогулка --to game -o shipped
wine ghostline.exe export Прогулка --to web -o site
wine ghostline.exe export Прогулка --to game --for linux -o for-linux
[[ -s site/ghostline-player.wasm && -s for-linux/lib/libglfw.so.3 ]] || fail "a player is missing"
if wine ghostline.com check absent 2>errors; then
    fail "ghostline.com lost the exit code"
fi
grep -q absent errors || fail "ghostline.com lost the message"

# The editor plays with no sound device, paints and saves.
wine ghostline.exe Прогулка &
editor=$!
await "the editor" title_is 'walk - Ghostline'
xdotool search --sync --onlyvisible --name ' - Ghostline$' windowfocus --sync sleep 1 key F5 sleep 0.5 key space sleep 0.5 key Escape key b
click 800 400
await "the edit" title_is '[*]walk - Ghostline'
xdotool key ctrl+s
await "the save" title_is 'walk - Ghostline'
close_editor
compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/Ghostline/preferences.json" >/dev/null || fail "no preferences"

# The game is played to its results, and heard. An export replaces it while it runs.
printf 'pcm.default { type file; slave.pcm { type null } file "%s" }\n' "$heard" >"$ALSA_CONFIG_PATH"
wine shipped/ghostline-player.exe &
editor=$!
await "the game" title_is walk
xdotool search --sync --onlyvisible --name '^walk$' windowfocus --sync sleep 1 key Return sleep 1 keydown Right
has_record() { grep -qs '"legs"' "$WINEPREFIX"/drive_c/users/*/AppData/Local/Ghostline/records/*.json; }
await "the best run" has_record
xdotool keyup Right
wine ghostline.exe export Прогулка --to game -o shipped --force
xdotool sleep 1 key Up sleep 0.2 key Return
wait "$editor"
editor=
is_audible <(head -c 40M "$heard") || fail "nothing was heard"
