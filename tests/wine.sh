#!/usr/bin/env bash
# Runs the Windows zip under Wine and Xvfb: the commands, a game through a kill, and two instances on
# one folder. Needs Wine 9 or later, since Rust's library needs bcryptprimitives.dll.
# Usage: tests/wine.sh PATH-TO-ZIP
set -euo pipefail
# shellcheck source=tests/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill || true; clean_up' EXIT
unzip -q "$huarong" -d "$scratch"
program=$scratch/Huarong/huarong.exe
# The folder that the program chooses for itself.
data=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/huarong
saved=$data/games/sliding-3x3-given.json

run() {
    wine "$program" "$@"
}

# Fails unless the command exits with the code $1 and prints what matches $2.
expect() {
    local said status=0
    said=$(run "${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053
    [[ $status == "$1" && $said == $2 ]] || fail "huarong ${*:3} exited with $status, and said: $said"
}

find_new_window() {
    window=$(xdotool search --onlyvisible --name '^Huarong$' 2>/dev/null | grep -vx "${first_window:-none}")
}

has_one_window() {
    ! find_new_window
}

open_window() {
    wine "$program" "$@" &
    eventually find_new_window
    game=$(xdotool getwindowpid "$window")
    xdotool windowfocus --sync "$window"
    sleep 3
}

on_clipboard() {
    [[ $(xclip -out -selection clipboard 2>/dev/null) == "$1" ]]
}

solved() {
    [[ $(run stats --format csv) == *,sliding,3x3,given,4,* ]]
}

# Wine's services start here and stay. Started by a command, they would hold its output open.
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init &>/dev/null
# Xvfb's screen has a refresh rate of 0, which Slint divides by. Without these Wine says 60.
for extension in UseXRandR UseXVidMode; do
    wine reg add 'HKCU\Software\Wine\X11 Driver' /v $extension /d N /f &>/dev/null
done
wineserver --kill
wineserver --wait
wineserver --persistent
wineboot &>/dev/null

expect 0 '11 4 7 6/1 8 0 2/10 5 3 9' shuffle 4x3 --seed 15
expect 0 $'5\toptimal\tU2L3' solve '1 2 3 4/0 6 7 8/5 10 11 12/9 13 14 15'
expect 1 $'solvable\nunsolvable' check < <(printf '1 2/0 3\r\n2 1/3 0\r\n')
expect 2 'not a board: *' check '1 1/3 0'
run licences | cmp - "$scratch/Huarong/licences.txt"
cp "$(dirname "$0")/../android/fastlane/metadata/android/en-US/images/icon.png" "$scratch/my 照片.png"
expect 0 'C:*pictures*' import "Z:$scratch/my 照片.png"
echo "The commands work."

echo '0 2 3/1 5 6/4 7 8' | xclip -selection clipboard &>/dev/null
open_window play --size 4x4
xdotool key ctrl+v
eventually test -f "$saved"
xdotool key Up Up
eventually has_slides UU
stop

# The first window drew with OpenGL. Without it the program starts itself again, to draw in software.
touch "$scratch"/lib{EGL,GL}.so.1
export LD_LIBRARY_PATH=$scratch
open_window
first=$game first_window=$window
expect 2 '*in use*' import-backup "Z:$PWD/tests/fixtures/v1-backup.zip"
open_window
xdotool key space Left ctrl+c
eventually on_clipboard '1 2 3/4 5 6/7 0 8'
sleep 2
has_slides UU || fail "The second instance wrote to the folder."
stop
eventually has_one_window
game=$first
# With no window manager, only a click gives Wine the focus back. It resumes the game too.
xdotool windowfocus --sync "$first_window" mousemove --window "$first_window" 600 300 click 1
sleep 1
xdotool key Left Left
eventually solved
echo "It plays through a kill, and a second instance leaves the folder alone."

expect 0 '' export "Z:$scratch/备份.zip"
expect 0 'Added results: 1,*photos: 1' --data-dir "Z:$scratch/other" import-backup "Z:$scratch/备份.zip"
stop
echo "A backup is made beside a running game, and imported."
