# shellcheck shell=bash
# What .ci/run and .ci/release share. Sourced; leaves the shell at the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# The Rust that packages are built with. The workflows name it too.
# shellcheck disable=SC2034
release_rust=1.100.0

# The build folder outlives the checkout, so that a fresh clone compiles only what differs.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/huarong-ci/target}
mkdir -p "$CARGO_TARGET_DIR"
target=$(realpath "$CARGO_TARGET_DIR")
CARGO_TARGET_DIR=$target

# Cargo goes by paths and dates, and a new checkout changes them all. So the checks run in a copy
# that stays in one place, where a file gets a new date only when its content changes.
enter_copy() {
    mkdir -p "$target/sources"
    rsync --recursive --links --perms --checksum --delete \
        --exclude=/.git --exclude=/target --exclude=/web/node_modules --exclude="/${target#"$(pwd -P)/"}" . "$target/sources/huarong"
    ln -sfn "$(realpath -m ../shared)" "$target/sources/shared"
    cd "$target/sources/huarong" || exit
}

# Runs the tests that `cargo test` ignores. Arguments go to Cargo.
test_ignored() {
    local skipped=()
    if [[ ! -d ../shared/data ]]; then
        echo "Skipping the tests on outside data: there is no ../shared/data." >&2
        skipped=(--skip outside_data)
    fi
    cargo test "$@" -- --ignored "${skipped[@]}"
}
