# shellcheck shell=bash
# What the tests of the real window share, whatever the display. Sourced, with the program in $huarong.

unset WAYLAND_DISPLAY LANGUAGE
export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
data=$scratch/data
# The processes that a script needs beside the game, which end with it, the last first.
servers=()

clean_up() {
    { kill -9 "${game:-}" && wait "$game"; } 2>/dev/null || true
    for ((index = ${#servers[@]} - 1; index >= 0; index--)); do
        kill "${servers[index]}" 2>/dev/null || true
        wait "${servers[index]}" 2>/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Waits up to 30 seconds for a command to succeed.
eventually() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    fail "Never came true: $*"
}

# Needs `find_window`, which depends on the display.
start() {
    "${huarong:?}" --data-dir "$data" "$@" &
    game=$!
    eventually find_window
}

stop() {
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
}

# Whether the given 3×3 is saved with slides that match $1.
has_slides() {
    grep -qs "\"slides\":\"$1\"" "$data/games/sliding-3x3-given.json"
}

# Whether a 3×3 has a result whose columns, from the variant on, match $1.
has_result() {
    "$huarong" --data-dir "$data" stats --format csv | grep -q ",sliding,3x3,$1,"
}

# Gives the script a session bus and a home of its own, so that it meets nothing of the real desktop.
# The bus starts no service by itself, and says that a screen reader is on.
start_bus() {
    export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run GSETTINGS_BACKEND=memory
    unset AT_SPI_BUS_ADDRESS XDG_{CACHE,CONFIG,DATA}_HOME
    mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$XDG_RUNTIME_DIR/bus
    cat >"$scratch/bus.conf" <<END
<busconfig>
  <listen>$DBUS_SESSION_BUS_ADDRESS</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>
END
    serve org.freedesktop.DBus dbus-daemon --nofork --config-file "$scratch/bus.conf"
    serve org.a11y.Bus /usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1 --screen-reader=1
}

is_on_bus() {
    dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner "string:$1" &>/dev/null
}

# Runs a command until the script ends, and waits for it to have the name $1 on the bus.
serve() {
    "${@:2}" &>/dev/null &
    servers+=($!)
    eventually is_on_bus "$1"
}

# Debian's own Python, since only that has pyatspi.
# shellcheck disable=SC2034
reader=(/usr/bin/python3 "$(dirname "${BASH_SOURCE[0]}")/reader.py")
