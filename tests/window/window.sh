# shellcheck shell=bash
# For scripts that drive the real window. Sourcing it with the program's path as the first
# argument runs the script again under a display of its own, with a scratch folder as its home.

if [[ -z ${GHOSTLINE_UNDER_XVFB:-} ]]; then
    # Without -noreset the server restarts whenever its last client leaves, and refuses the next.
    GHOSTLINE_UNDER_XVFB=1 exec xvfb-run --auto-servernum \
        --server-args='-noreset -screen 0 1600x900x24' "$0" "$@"
fi

ghostline=$(realpath "$1")
scratch=$(mktemp -d)
editor=
export HOME=$scratch
unset XDG_CONFIG_HOME XDG_STATE_HOME
# What OpenAL plays goes into this file, and not to the machine's speakers.
heard=$scratch/heard.wav
printf '[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = %s\n' "$heard" >"$scratch/alsoft.conf"
export ALSOFT_CONF=$scratch/alsoft.conf
trap '[[ -z $editor ]] || kill "$editor" 2>/dev/null; rm -rf "$scratch"' EXIT

fail() {
    echo "$0: $1" >&2
    exit 1
}

# await WHAT COMMAND...: waits for the command to succeed.
await() {
    for _ in $(seq 300); do
        if "${@:2}"; then
            return
        fi
        sleep 0.1
    done
    fail "gave up waiting for $1"
}

# Whether more than a tenth of a second of the 16-bit samples in that file is loud.
is_audible() {
    tail -c +101 "$1" | od -An -v -td2 -w2 | awk '$1 > 500 { ++loud } END { exit loud < 2000 }'
}

title_is() { xdotool search --name "^$1\$" >/dev/null; }

open_editor() {
    "$ghostline" "$@" &
    editor=$!
    # The project's name is in the title from the first frame on.
    await "the window" title_is '.* - Ghostline'
    xdotool search --name ' - Ghostline$' windowfocus --sync mousemove 800 450 sleep 0.5
}

close_editor() {
    xdotool key ctrl+q
    wait "$editor"
    editor=
}

click() { xdotool mousemove "$1" "$2" sleep 0.1 click "${3:-1}" sleep 0.2; }
drag() { xdotool mousemove "$1" "$2" sleep 0.1 mousedown 1 sleep 0.1 mousemove "$3" "$4" sleep 0.1 mouseup 1 sleep 0.2; }
