#!/usr/bin/env bash
# Plays the real window under headless sway with each renderer: paste, keys, copy, kill -9, relaunch,
# win and close.
# Usage: tests/wayland.sh PATH-TO-HUARONG
set -euo pipefail
huarong=${1:?the program to test}
# shellcheck source=tests/window.sh
source "$(dirname "$0")/window.sh"

unset DISPLAY SWAYSOCK
export XDG_RUNTIME_DIR=$scratch/run DBUS_SESSION_BUS_ADDRESS=disabled:
# A real keyboard sends the key as well as the modifier.
hold_control=(-P Control_L -M ctrl)
free_control=(-m ctrl -p Control_L)

sway_is_up() {
    SWAYSOCK=$(compgen -G "$XDG_RUNTIME_DIR/sway-ipc.*") && swaymsg --quiet nop &&
        WAYLAND_DISPLAY=$(compgen -G "$XDG_RUNTIME_DIR/wayland-[0-9]")
}

has_keyboard() {
    [[ $(swaymsg --raw --type get_inputs) == *'"type": "keyboard"'* ]]
}

# Only a window with the desktop entry's name is found.
find_window() {
    swaymsg --quiet "[pid=$game app_id=\"^app.huarong.Huarong$\"] focus"
}

on_clipboard() {
    [[ $(wl-paste --no-newline 2>/dev/null) == "$1" ]]
}

has_ended() {
    ! kill -0 "$game" 2>/dev/null
}

mkdir -m 700 "$XDG_RUNTIME_DIR"
cat >"$XDG_RUNTIME_DIR/sway.conf" <<END
xwayland disable
swaybg_command -
output * resolution 1280x1024
END
as_user=()
if ((EUID == 0)); then
    # Sway does not run as root.
    chmod 711 "$scratch"
    chown -R nobody "$XDG_RUNTIME_DIR"
    as_user=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi
WLR_BACKENDS=headless WLR_RENDERER=pixman "${as_user[@]}" sway --config "$XDG_RUNTIME_DIR/sway.conf" &
servers+=($!)
export SWAYSOCK WAYLAND_DISPLAY
eventually sway_is_up

# Without a keyboard that stays, each wtype would plug one in, and type before the game had noticed it.
wtype -s 3600000 &
servers+=($!)
eventually has_keyboard

# Sway takes the focus away for a moment as each wtype starts, which pauses a running game. Space resumes it.
for renderer in software femtovg; do
    export SLINT_BACKEND=winit-$renderer
    data=$scratch/$renderer

    wl-copy '0 2 3/1 5 6/4 7 8' 2>/dev/null
    start play --size 4x4
    wtype "${hold_control[@]}" v "${free_control[@]}"
    eventually has_slides ''
    wtype -k Up -k Up "${hold_control[@]}" c "${free_control[@]}"
    eventually has_slides UU
    eventually on_clipboard '1 2 3/4 5 6/0 7 8'
    stop

    start
    wtype -k space -k Left -k Left
    eventually has_result given,4
    swaymsg --quiet "[pid=$game] kill"
    eventually has_ended
    wait "$game" || fail "Closing the window gave the exit code $?."
    echo "The window plays on Wayland with the $renderer renderer."
done

has_width() {
    swaymsg --raw --type get_tree | jq --exit-status ".. | select(.pid? == $game).window_rect.width == $1" >/dev/null
}

swaymsg --quiet 'output * scale 1.25; for_window [app_id=".*"] floating enable'
data=$scratch/scaled
start
eventually has_width 960
echo "The window opens at its size on a screen with a fractional scale."
