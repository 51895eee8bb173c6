#!/usr/bin/env bash
# The real window, under Xvfb: paints, plays to the exit, keeps the ghost, saves, reopens,
# and recovers from being killed.
# Usage: paint_play_save.sh GHOSTLINE
set -euo pipefail
# shellcheck source=tests/window/window.sh
source "$(dirname "$0")/window.sh" "$@"

cd "$scratch"
"$ghostline" new game >/dev/null
# has_rows COUNT [PROJECT]: the project may be a pattern.
has_rows() {
    local file
    file=$(compgen -G "${2:-game}/areas/*.json") && [[ $(grep -cE '"\.+#+\.+"' "$file") == "$1" ]]
}
accept_recovery() { xdotool key Return sleep 0.5 && title_is '\*game - Ghostline'; }
has_route() { grep -q '"name": "Walk"' game/areas/*.json; }

open_editor game
drag 700 250 900 250
await "the stroke to mark the project as changed" title_is '\*game - Ghostline'

# The walk takes under 4 s. The rest is for a slow machine, on which the game slows down too.
xdotool key F5 keydown Right sleep 12 keyup Right key Escape key k sleep 1
xdotool type Walk
xdotool key Return sleep 0.5 key ctrl+s
await "the save" has_route
has_rows 1 || fail "the stroke was not saved"
if grep -q '"arrives": false' game/areas/*.json; then
    fail "the walk did not reach the exit"
fi
close_editor
is_audible "$heard" || fail "play was silent"

open_editor game
drag 700 320 900 320
xdotool key ctrl+s
await "the second stroke, beside the first" has_rows 2
has_route || fail "the route was lost on reopening"
# Killed after a stroke, it offers that stroke at the next start.
drag 700 390 900 390
await "the recovery copy" has_rows 3 '.local/state/ghostline/recovery/*'
kill -9 "$editor"
wait "$editor" 2>/dev/null || true
open_editor game
await "the recovered work" accept_recovery

# Keys are pressed by place: 37 is Ctrl, 26 E, 56 B, 39 S, 52 Z and 25 W.
with_ctrl() { xdotool sleep 0.5 keydown 37 key "$1" keyup 37; }

# With a Russian layout switched on while it runs, Ctrl+S is still the key in the place of S.
setxkbmap ru
with_ctrl 39
await "the recovered stroke to be saved" has_rows 3
setxkbmap us
sleep 0.5
close_editor

setxkbmap ru
open_editor game
xdotool key 26
drag 680 390 920 390
with_ctrl 39
await "the eraser, started in Russian" has_rows 2
with_ctrl 52
with_ctrl 39
await "an undo in Russian" has_rows 3

# On AZERTY, the key marked Z is in the place of W.
setxkbmap fr
xdotool sleep 0.5 key 56
drag 700 460 900 460
await "a stroke on AZERTY" title_is '\*game - Ghostline'
with_ctrl 25
await "an undo on AZERTY" title_is 'game - Ghostline'
# Its key marked - is in the place of 6. A stroke between the same points is longer once zoomed out.
longest_stroke() { grep -ohE '"\.+#+\.+"' game/areas/*.json | tr -cd '#\n' | wc -L; }
is_longer_than() { (($(longest_stroke) > $1)); }
before=$(longest_stroke)
xdotool key 15 sleep 0.3
drag 700 460 900 460
with_ctrl 39
await "a stroke after zooming out on AZERTY" is_longer_than "$before"
setxkbmap us
sleep 0.5
close_editor

"$ghostline" check game

# A limit on file sizes is an error, and not a signal that kills the program.
cp -R game before
if (ulimit -f 4 && exec "$ghostline" new game --force) 2>errors; then
    fail "a save past the limit on file sizes seemed to work"
fi
grep -q 'cannot write: File too large' errors || fail "the limit on file sizes was not named"
diff -r before game
