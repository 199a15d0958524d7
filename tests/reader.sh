#!/usr/bin/env bash
# Plays the real window under Xvfb as a screen reader does, through AT-SPI alone.
# Usage: tests/reader.sh PATH-TO-HUARONG
set -euo pipefail
# shellcheck source=tests/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

export SLINT_BACKEND=winit-software
start_bus
# shellcheck disable=SC2119
launch
moves=$("${reader[@]}" "$game" solve "$huarong")
eventually has_result "classic,$moves,[0-9]*,false"
stop
echo "A screen reader solves a shuffled board in $moves moves, and hears each of them and the win."
