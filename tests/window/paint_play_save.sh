#!/usr/bin/env bash
# The real window, under Xvfb: paints, plays to the exit, keeps the ghost, saves, and reopens.
# Usage: paint_play_save.sh GHOSTLINE
set -euo pipefail
# shellcheck source=tests/window/window.sh
source "$(dirname "$0")/window.sh" "$@"

cd "$scratch"
"$ghostline" new game >/dev/null
painted_rows() { grep -cE '"\.+#+\.+"' game/areas/*.json || true; }
has_rows() { [[ $(painted_rows) == "$1" ]]; }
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

open_editor game
drag 700 320 900 320
xdotool key ctrl+s
await "the second stroke, beside the first" has_rows 2
has_route || fail "the route was lost on reopening"
close_editor

"$ghostline" check game
