# shellcheck shell=bash
# What .ci/run and .ci/release share. Sourced; leaves the shell at the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# The build folder outlives the checkout, so that a fresh clone compiles only our own code.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/huarong-ci/target}
mkdir -p "$CARGO_TARGET_DIR"
target=$(realpath "$CARGO_TARGET_DIR")
# Cargo goes by dates, so it would take what another checkout built later for this one's.
if [[ $(cat "$target/checkout" 2>/dev/null) != "$PWD" ]]; then
    find src ui tests benches -type f -exec touch {} +
    echo "$PWD" >"$target/checkout"
fi
