#!/usr/bin/env bash
# Makes the pictures in docs/images from the real window. Needs ImageMagick and xdotool.
# Usage: screenshots.sh GHOSTLINE [first]
# With "first", it stops after those of a first run.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/window/window.sh
source "$root/tests/window/window.sh" "$@"

# shoot NAME SECONDS: the pointer is parked on the status bar, where it shows nothing.
shoot() {
    xdotool mousemove 1200 890 sleep "$2"
    import -window root -strip "PNG24:$root/docs/images/$1.png"
}

open_project() {
    [[ -z $editor ]] || kill "$editor"
    wait || true
    rm -rf "$scratch/.local"
    # So that each tab is in the same place in every project.
    mkdir -p "$scratch/.config/ghostline"
    echo '{"layout": {"shows_everything": true}}' >"$scratch/.config/ghostline/preferences.json"
    open_editor "$1"
}

open_sample() { open_project "$root/samples/$1"; }

frames=0
# film HUNDREDTHS: the canvas and its verdicts, as a frame that is shown for that long.
film() {
    frames=$((frames + 1))
    import -window root -crop 984x638+254+72 +repage -resize 75% -set delay "$1" \
        "$scratch/frame-$((100 + frames)).miff"
}

# stroke X Y STEP_X STEP_Y CELLS: with the brush, filmed a cell at a time.
stroke() {
    xdotool mousemove "$1" "$2" sleep 0.1 mousedown 1
    for ((cell = 0; cell < $5; ++cell)); do
        xdotool mousemove $(($1 + cell * $3)) $(($2 + cell * $4)) sleep 0.5
        film 14
    done
    xdotool mouseup 1 sleep 4
    film 150
}

open_editor
shoot start 2
click 608 290
sleep 2
film 100
stroke 620 572 0 -23 3
stroke 900 572 0 -23 7
stroke 737 526 23 0 3
stroke 830 480 23 0 2
convert "$scratch"/frame-*.miff -loop 0 -dither None -layers Optimize "$root/docs/images/stroke.gif"

# The steps of first-level.md.
xdotool key --repeat 4 --delay 100 ctrl+z
xdotool key r mousemove 572 592 mousedown 3 sleep 0.2 mousemove 827 662 sleep 0.2 mouseup 3
click 45 533
click 618 590
drag 681 587 790 587
click 120 473
drag 920 570 943 570
click 120 533
click 931 500
xdotool key Escape key Escape
shoot first-level 6
[[ ${2-} != first ]] || exit 0

# run_command WORDS: through the command palette.
run_command() {
    xdotool key ctrl+k sleep 0.5 type "$1"
    xdotool sleep 0.5 key Return sleep 0.5
}

open_sample heist
run_command "open play-tests"
xdotool type "$root/tests/fixtures/playtests"
xdotool key Return
shoot play-tests 6
run_command "sounds and music"
shoot sounds 1

cat >"$scratch/Terrain.sketch" <<'END'
................................
................................
................................
............h###..%%%..>>>>.....
............h###................
....S.......h###................
.../###\....h###\~~~~/#\.....E..
../#####\...h####\~~/###_____###
################################
################################
END
"$ghostline" render "$scratch/Terrain.sketch" --scale 3 -o "$root/docs/images/terrain.png"

cat >"$scratch/Cistern.sketch" <<'END'
##############################
#............................#
#............................#
#..........o..o..............#
#............................#
#.S........................E.#
##########.....######...######
##########.....######...######
##########.....######^^^######
#########.......##############
########.........#############
#######...........############
#######.......o...############
#######......###..############
##############################
END
open_project "$scratch/Cistern.sketch"
click 1515 342
click 1385 372
shoot trap 8

# A recording of our own hero stands in for one of another game.
cat >"$scratch/play.inputs" <<'END'
10
24 left
20
3 jump
30
30 right
26 right jump
14 right
20
10 left
26 jump
30
24 right
30 right jump
24 right
20
END
"$ghostline" replay "$root/samples/heist" --moveset classic --inputs "$scratch/play.inputs" \
    --trace "$scratch/play.csv"
open_sample heist
xdotool key ctrl+k sleep 0.5 type "Your game"
xdotool key Return sleep 1
click 390 186
xdotool sleep 0.5 type "$scratch/play.csv"
xdotool key Return
shoot your-game 8

open_sample caverns
click 110 228
shoot devices 12
xdotool key ctrl+6
shoot world 18
xdotool mousemove 400 480 sleep 0.1 click --repeat 2 --delay 80 1 sleep 0.5
click 1417 94
click 1417 271
click 1300 459
sleep 50
click 1345 393
shoot sequence-break 1

open_sample rooms
click 110 150
xdotool key ctrl+m
shoot matrix 15
xdotool key ctrl+4
shoot map 1

open_sample barrage
click 110 150
click 1481 94
click 1400 212
shoot waves 2
xdotool key ctrl+5
click 100 605
click 420 90
shoot pattern 2

open_sample heist
shoot editor 25

xdotool key s
click 824 503
xdotool click --repeat 3 --delay 100 4
shoot path 1

xdotool key Escape key ctrl+0
click 563 90
click 1352 94
shoot timing 3

# A notch, erased from the edge of one tile.
xdotool key ctrl+2 sleep 0.5 key e
drag 368 301 368 309
drag 366 301 366 309
click 1515 94
shoot studio 1

xdotool key ctrl+z key ctrl+z
click 1340 94
click 85 415
click 110 467
click 960 90
shoot rules 1

# Our own hero in other colours stands in for an artist's strips.
mkdir "$scratch/Ada"
for pose in Idle:0:4 Walk:1:6 Run:2:8 Jump:3:2 Fall:4:2 Slide:5:2 Death:8:6; do
    IFS=: read -r name row frames <<<"$pose"
    convert "$root/resources/starter/art/hero.png" -crop "$((32 * frames))x32+0+$((32 * row))" +repage \
        -modulate 110,130,170 "$scratch/Ada/$name.png"
done
open_sample heist
xdotool key ctrl+7 sleep 0.5
click 196 94
xdotool sleep 0.5 type "$scratch/Ada"
xdotool key Return sleep 1 key Return sleep 0.5
click 196 220
shoot sprites 1

xdotool key ctrl+1 key ctrl+i sleep 0.5 type "$root/resources/starter/art/tiles.png"
xdotool key Return
shoot whole-sheet 2

open_sample ldtk/tomb.ldtk
shoot ldtk 15
xdotool key ctrl+shift+i sleep 0.5 type "$root/samples/ldtk/tomb.ldtk"
xdotool key Return sleep 1
shoot import 4

kill "$editor"
"$(dirname "$ghostline")/ghostline-player" "$root/samples/heist" &
editor=$!
await "the player" title_is Heist
sleep 2
import -window "$(xdotool search --name '^Heist$')" -strip "PNG24:$root/docs/images/player.png"
