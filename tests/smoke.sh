#!/usr/bin/env bash
# Plays the real window under Xvfb with each renderer: paste, drag, kill -9, relaunch, win.
# Usage: tests/smoke.sh PATH-TO-HUARONG
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    # Without -noreset the server restarts whenever its last client leaves, and refuses any that is arriving.
    exec xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x1024x24' "$0" --inside "${1:?the program to test}"
fi
huarong=$2
unset WAYLAND_DISPLAY LANGUAGE
export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'kill -9 "${game:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Waits up to 30 seconds for a command to succeed.
eventually() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    echo "Never came true: $*" >&2
    exit 1
}

find_window() {
    window=$(xdotool search --all --onlyvisible --pid "$game" --name '^Huarong$')
}

launch() {
    "$huarong" --data-dir "$data" "$@" &
    game=$!
    eventually find_window
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 411 914 windowfocus --sync "$window"
    sleep 1
}

stop() {
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
}

heard() {
    [[ -f $scratch/sound ]] && (($(tr -d '\0' <"$scratch/sound" | wc -c) > 1000))
}

solved() {
    "$huarong" --data-dir "$data" stats --format csv | grep -q ',sliding,3x3,given,4,'
}

# The first renderer plays with no sound device, and the second into a file.
cat >"$scratch/femtovg.conf" <<END
pcm.default { type file; slave.pcm { type null }; file "$scratch/sound"; format raw }
END
touch "$scratch/software.conf"

for renderer in software femtovg; do
    export SLINT_BACKEND=winit-$renderer ALSA_CONFIG_PATH=$scratch/$renderer.conf
    data=$scratch/$renderer
    saved=$data/games/sliding-3x3-given.json

    launch play --size 4x4
    echo '0 2 3/1 5 6/4 7 8' | xclip -selection clipboard >/dev/null 2>&1
    xdotool key ctrl+v
    eventually test -f "$saved"
    xdotool key Up mousemove 80 620 mousedown 1 mousemove 80 590 mousemove 80 540 mouseup 1
    eventually grep -q '"slides":"UU"' "$saved"
    stop

    launch
    xdotool key Left a
    eventually solved
    eventually grep -q '"window":\[411,914]' "$data/place.json"
    # Before the kill: each sound starts the file afresh, and the win's may not be in it yet.
    [[ $renderer == software ]] || eventually heard
    stop
    echo "The window plays with the $renderer renderer."
done
