#!/usr/bin/env bash
# The real file dialogs under Xvfb: none at all, zenity's and the desktop portal's. Adds a photo,
# cancels, exports a backup and imports it. The game's buttons and toasts are reached through AT-SPI.
# Usage: tests/dialogs.sh PATH-TO-HUARONG
set -euo pipefail
# shellcheck source=tests/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

export SLINT_BACKEND=winit-software NO_AT_BRIDGE=1 GTK_USE_PORTAL=0 XDG_CURRENT_DESKTOP=GNOME
said=$scratch/said
photo="$scratch/my 照片.png"
cp "$(dirname "$0")/../android/fastlane/metadata/android/en-US/images/icon.png" "$photo"

# Opens Home on the data folder $1, with $2 as the game's PATH, and notes what it says.
open_home() {
    data=$scratch/$1
    PATH=$2 "$huarong" --data-dir "$data" &
    game=$!
    : >"$said"
    "${reader[@]}" "$game" listen >>"$said" &
    servers+=($!)
    eventually has_said Listening
}

close_game() {
    kill "${servers[-1]}"
    unset 'servers[-1]'
    stop
}

has_said() {
    grep -q "^$1" "$said"
}

press() {
    for name; do
        "${reader[@]}" "$game" press "$name"
    done
}

# In a wide window the rows about data are in view.
press_in_settings() {
    eventually find_window
    xdotool windowsize --sync "$window" 1200 900
    press Settings "$1"
}

find_dialog() {
    dialog=$(xdotool search --onlyvisible --limit 1 --class "^$program$" 2>/dev/null)
}

focus_dialog() {
    eventually find_dialog
    xdotool windowfocus --sync "$dialog"
}

# GTK ignores a key that comes while it is still reading a folder, so this is tried until it works.
closes_on() {
    find_dialog || return 0
    xdotool key "$1"
    return 1
}

# What is selected in the dialog is X's primary selection.
comes_to_hold() {
    for _ in {1..20}; do
        xdotool key ctrl+a
        [[ $(xclip -out -selection primary 2>/dev/null) == "$1" ]] && return
        sleep 0.1
    done
    return 1
}

# Pastes the path, since xdotool types Chinese by changing the key map, which is a race.
choose() {
    # A dialog that has only just opened may miss the keys.
    for _ in {1..10}; do
        printf %s "$1" | xclip -selection clipboard &>/dev/null
        focus_dialog
        xdotool key ctrl+l ctrl+a ctrl+v
        if comes_to_hold "$1"; then
            eventually closes_on Return
            return
        fi
    done
    fail "The dialog never took the path $1."
}

photos() {
    compgen -G "$data/pictures/*.[jp][pn]g"
}

start_bus
open_home none "$scratch/none"
press_in_settings 'Export a backup'
eventually has_said 'No file dialog could be opened'
close_game
echo "Without a file dialog, the game says so."

for program in zenity xdg-desktop-portal-gtk; do
    path=$PATH
    if [[ $program != zenity ]]; then
        serve org.freedesktop.impl.portal.desktop.gtk /usr/libexec/xdg-desktop-portal-gtk
        serve org.freedesktop.portal.Desktop /usr/libexec/xdg-desktop-portal
        path=$scratch/none
    fi
    backup="$scratch/$program 备份.zip"

    open_home "$program" "$path"
    press Jigsaw 'My photos' 'Add a photo'
    choose "$photo"
    eventually photos >/dev/null
    added=$(photos)
    close_game

    open_home "$program" "$path"
    press_in_settings 'Export a backup'
    focus_dialog
    # As long as a person takes.
    sleep 1
    eventually closes_on Escape
    # The second press opens no second dialog, and a bare name gets its suffix.
    press 'Export a backup' 'Export a backup'
    choose "${backup%.zip}"
    eventually has_said 'The file is saved'
    ! grep -Ev "^(Listening|Huarong|Settings|One moment|The file is saved)" "$said" || fail "Cancelling was not silent."
    [[ -s $backup ]] || fail "The backup is not where it was asked for."
    close_game

    open_home "$program-other" "$path"
    press_in_settings 'Import a backup'
    choose "$backup"
    eventually cmp -s "$added" "$data/pictures/${added##*/}"
    close_game
    echo "A photo and a backup go through $program."
done
