# shellcheck shell=bash
# What the desktop packages share. Sourced; leaves the shell at the top of the repository.

# shellcheck source=android/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../android/common.sh"
share=src/host/desktop/share
packages=$target/packages
mkdir -p "$packages"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Draws the icon at each size, as $stage/icon/SIZE.png.
draw_icons() {
    local size
    mkdir "$stage/icon"
    for size; do
        rsvg-convert --width "$size" --height "$size" --output "$stage/icon/$size.png" $share/*.svg
    done
}

# Prints a file of $share with its version filled in.
with_version() {
    local numbers=${version%%[-+]*}
    sed "s/@VERSION@/$numbers/; s/@VERSION_COMMAS@/${numbers//./,}/" "$share/$1"
}
