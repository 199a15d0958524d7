#!/usr/bin/env bash
# Plays the real window under Xvfb with each renderer: paste, drag, kill -9, relaunch, win, start Endless,
# and have Klotski solve itself.
# Usage: tests/smoke.sh PATH-TO-HUARONG
set -euo pipefail
# shellcheck source=tests/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

heard() {
    [[ -f $scratch/sound ]] && (($(tr -d '\0' <"$scratch/sound" | wc -c) > 1000))
}

# The first renderer plays with no sound device, and the second into a file.
cat >"$scratch/femtovg.conf" <<END
pcm.default { type file; slave.pcm { type null }; file "$scratch/sound"; format raw }
END
touch "$scratch/software.conf"

for renderer in software femtovg; do
    export SLINT_BACKEND=winit-$renderer ALSA_CONFIG_PATH=$scratch/$renderer.conf
    data=$scratch/$renderer

    launch play --size 4x4
    echo '0 2 3/1 5 6/4 7 8' | xclip -selection clipboard >/dev/null 2>&1
    xdotool key ctrl+v
    eventually has_slides ''
    xdotool key Up mousemove 80 620 mousedown 1 mousemove 80 590 mousemove 80 540 mouseup 1
    eventually has_slides UU
    stop

    launch
    xdotool key Left a
    eventually has_result given,4
    eventually grep -q '"window":\[411,914]' "$data/place.json"
    # Before the kill: each sound starts the file afresh, and the win's may not be in it yet.
    [[ $renderer == software ]] || eventually heard
    stop

    launch play --game seek --endless
    xdotool key space
    eventually grep -qs '"taps":"go' "$data/games/seek-0-endless.json"
    stop

    launch play --game klotski --level 4
    xdotool key shift+h
    eventually grep -qs '"game":"klotski"' "$data/history.jsonl"
    stop
    echo "The window plays with the $renderer renderer."
done
