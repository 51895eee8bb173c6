#!/usr/bin/env bash
# The real player, under Xvfb, in a folder laid out as the `game` export is: plays to the exit,
# keeps the best through a restart, pauses on losing focus, is heard, saves a play-test, and
# outlives a damaged records file and the lack of a sound device.
# Usage: player.sh GHOSTLINE-PLAYER
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/window/window.sh
source "$root/tests/window/window.sh" "$@"

shipped="$scratch/moved here"
mkdir "$shipped"
cp -R "$ghostline" "$(dirname "$ghostline")/lib" "$shipped/"
cp -R "$root/samples/heist" "$shipped/game"
printf 'S.o..E\n######\n' >"$scratch/walk.sketch"
cd /

# open_player TITLE ARGUMENT...
open_player() {
    "$shipped/ghostline-player" "${@:2}" 2>"$scratch/errors" &
    editor=$!
    await "the window" title_is "$1"
    window=$(xdotool search --sync --onlyvisible --name "^$1\$")
    xdotool windowfocus --sync "$window" sleep 1
}
has_ended() { ! kill -0 "$editor" 2>/dev/null; }
# Quit is the last of every menu.
quit_from_menu() {
    xdotool sleep 0.5 key Up sleep 0.2 key Return
    await "the player to quit" has_ended
    wait "$editor"
    editor=
}
saved() { grep -qs "$1" "$scratch"/.local/state/ghostline/records/*.json; }
is_wide() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1x"; }

# With no arguments, the game beside it.
open_player Heist
xdotool key F11
await "fullscreen" is_wide 1600
await "the option to be saved" saved '"fullscreen": true'
xdotool key F11
await "a window again" is_wide 1440
xdotool windowfocus --sync "$window" sleep 0.5 key Return sleep 0.5 key Escape
quit_from_menu

open_player walk "$scratch/walk.sketch"
xdotool key Return sleep 1 keydown Right
await "the best run" saved '"legs"'
# Save play-test is two before it.
xdotool keyup Right sleep 1 key Up key Up key Up key Return sleep 0.3 key Down key Down key Down
quit_from_menu
is_audible "$heard" || fail "nothing was heard"
grep -q '"inputs":\["[0-9]* right"' "$scratch"/walk-*.playtest || fail "the play-test lacks the attempt"
records=$(compgen -G "$scratch/.local/state/ghostline/records/walk-*.json")
best=$(<"$records")

# A slower run finds the best and leaves it alone. The results' menu shows that it was finished.
ALSOFT_DRIVERS=none open_player walk "$scratch/walk.sketch" --area walk
xdotool key Space sleep 2 keydown Right sleep 4 keyup Right
quit_from_menu
[[ $(<"$records") == "$best" ]] || fail "a slower run replaced the best"
[[ $(<"$scratch/errors") == *"no sound device"* && $(wc -l <"$scratch/errors") == 1 ]] ||
    fail "with no sound device it said: $(<"$scratch/errors")"

# The menu can only be there if losing the focus paused the game.
echo '{"format": 1, "clea' >"$records"
open_player walk "$scratch/walk.sketch" --area walk
desktop=$(xdotool search --maxdepth 0 --name '')
xdotool windowfocus "$desktop" sleep 1 windowfocus --sync "$window"
quit_from_menu
grep -q '"clea$' "$records.unreadable" || fail "the damaged records were not kept"
grep -q 'it is kept as' "$scratch/errors" || fail "the damaged records were not reported"
