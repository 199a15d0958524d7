# shellcheck shell=bash
# What the tests under X11 share. Sourced; starts the script again under Xvfb.

if [[ ${1:-} != --inside ]]; then
    # Without -noreset the server restarts whenever its last client leaves, and refuses any that is arriving.
    exec xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x1024x24' "$0" --inside "${1:?the program to test}"
fi
huarong=$2
# shellcheck source=tests/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

find_window() {
    window=$(xdotool search --all --onlyvisible --pid "$game" --name '^Huarong$')
}

launch() {
    start "$@"
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 411 914 windowfocus --sync "$window"
    sleep 1
}
