# shellcheck shell=bash
# What the tests of the real window share. Sourced; starts the script again under Xvfb.

if [[ ${1:-} != --inside ]]; then
    # Without -noreset the server restarts whenever its last client leaves, and refuses any that is arriving.
    exec xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x1024x24' "$0" --inside "${1:?the program to test}"
fi
huarong=$2
unset WAYLAND_DISPLAY LANGUAGE
export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
data=$scratch/data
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

start() {
    "$huarong" --data-dir "$data" "$@" &
    game=$!
    eventually find_window
}

launch() {
    start "$@"
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 411 914 windowfocus --sync "$window"
    sleep 1
}

stop() {
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
}
