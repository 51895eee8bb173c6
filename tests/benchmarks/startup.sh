#!/usr/bin/env bash
# Times the real window on the sample, by the clock: to its first frame, and then at rest.
# Usage: startup.sh GHOSTLINE
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/window/window.sh
source "$root/tests/window/window.sh" "$@"

figure() { printf '  %-62s%10s %-12s%s\n' "$@"; }
milliseconds() { date +%s%3N; }
processor_ticks() { awk '{ print $14 + $15 }' "/proc/$editor/stat"; }

times=()
for _ in $(seq 7); do
    [[ -z $editor ]] || kill "$editor"
    wait || true
    start=$(milliseconds)
    "$ghostline" "$root/samples/heist" &
    editor=$!
    # The title is set once a frame has been shown.
    until title_is 'Heist - Ghostline' 2>/dev/null; do
        kill -0 "$editor"
        sleep 0.01
    done
    times+=($(($(milliseconds) - start)))
done
mapfile -t times < <(printf '%s\n' "${times[@]}" | sort -n)
figure "from the start to the first frame, median" "${times[3]}" ms "under 300"
figure "the worst of 7" "${times[6]}" ms ""

sleep 60 # For the ghosts and the check to finish.
before=$(processor_ticks)
sleep 20
figure "an idle editor over 20 s" "$((($(processor_ticks) - before) * 10))" ms ""
