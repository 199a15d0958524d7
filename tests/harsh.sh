#!/usr/bin/env bash
# The real window under Xvfb, on a harsh desktop: signals, no fonts, no OpenGL, a missing library, a
# small screen and other keyboard layouts.
# Usage: tests/harsh.sh PATH-TO-HUARONG
set -euo pipefail
# shellcheck source=tests/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

export SLINT_BACKEND=winit-software XDG_CACHE_HOME=$scratch/cache
board='1 2 3/4 0 5/7 8 6'

# Opens the board in a new data folder.
open_board() {
    rm -rf "$data"
    launch play --board "$board"
}

# A folder in which these libraries are empty files, which cannot be loaded.
without() {
    mkdir -p "$scratch/no-$1"
    touch "${@/#/$scratch/no-$1/}"
    echo "$scratch/no-$1"
}

for signal in TERM INT HUP; do
    open_board
    xdotool key Down
    eventually has_slides D
    kill -s $signal "$game"
    wait "$game" || fail "SIG$signal killed the game before it could save."
done

open_board
ln -s /dev/full "$data/history.jsonl"
xdotool key Left Up
eventually has_slides '[LU]*'
sleep 1
rm "$data/history.jsonl"
kill "$game"
wait "$game"
grep -q '"slides":"LU"' "$data/history.jsonl" || fail "A win on a full disk was lost."
echo "Signals save."

echo "<fontconfig><dir>$scratch/none</dir></fontconfig>" >"$scratch/fonts.conf"
for lack in "FONTCONFIG_FILE=$scratch/fonts.conf" "LD_LIBRARY_PATH=$(without libfontconfig.so.1)"; do
    export "${lack?}"
    open_board
    xdotool key Down
    eventually has_slides D
    stop
    unset "${lack%%=*}"
done
echo "It plays without fonts."

SLINT_BACKEND='' LD_LIBRARY_PATH=$(without lib{EGL,GL}.so{,.1}) open_board
xdotool key Down
eventually has_slides D
stop
echo "It plays without OpenGL."

for library in libxkbcommon-x11.so.0 libxkbcommon.so.0 libXcursor.so.1 libXi.so.6 libX11-xcb.so.1; do
    status=0
    said=$(LD_LIBRARY_PATH=$(without $library) timeout 30 "$huarong" --data-dir "$data" 2>&1) || status=$?
    [[ $status == 2 && $said == *$library* && $said != *$'\n'* ]] || fail "Without $library: $said"
done
echo "A missing library is named."

fits() {
    [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]
}

for scale in WINIT_X11_SCALE_FACTOR SLINT_SCALE_FACTOR; do
    export "$scale=2"
    rm -rf "$data"
    start
    eventually fits 1248x864
    stop
    unset $scale
done
mkdir -p "$data"
echo '{"version":1,"game":"sliding","size":"3x3","variant":"classic","in_game":false,"window":[3000,700]}' >"$data/place.json"
WINIT_X11_SCALE_FACTOR=1 start
eventually fits 1264x700
stop
echo "The window fits its screen."

# X's key codes: 25 and 38 are the places of W and A, 52 that of Z, and 37 is Ctrl.
for layout in ru:52 fr:25; do
    setxkbmap "${layout%:*}"
    open_board
    xdotool key 25 key 38 keydown 37 key "${layout#*:}" keyup 37
    eventually grep -qs '"slides":"U".*"redo":"L"' "$data/games/sliding-3x3-given.json"
    stop
done
echo "Keys work on Russian and French layouts."
