#!/usr/bin/env bash
# Plays the real window under Xvfb as a screen reader does, through AT-SPI alone.
# Usage: tests/reader.sh PATH-TO-HUARONG
set -euo pipefail
# shellcheck source=tests/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

solved() {
    "$huarong" --data-dir "$data" stats --format csv | grep -q ",sliding,3x3,classic,$moves,[0-9]*,false,"
}

export SLINT_BACKEND=winit-software
start_bus
# shellcheck disable=SC2119
launch
moves=$("${reader[@]}" "$game" solve "$huarong")
eventually solved
stop
echo "A screen reader solves a shuffled board in $moves moves, and hears each of them and the win."
