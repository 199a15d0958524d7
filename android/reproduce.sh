#!/usr/bin/env bash
# Builds HEAD again from nothing, and compares the unsigned APK with that of the last android/build.sh.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/common.sh"
[[ $# == 0 ]] || fail "Usage: android/reproduce.sh"
need git unzip
[[ -f $unsigned_apk ]] || fail "There is no $unsigned_apk: run android/build.sh."
[[ -z $(git status --porcelain) ]] || echo "Only HEAD is built, without the changes that are not committed." >&2

options=()
for abi in $(unzip -Z1 "$unsigned_apk" 'lib/*' | cut -d / -f 2); do
    options+=(--abi "$abi")
done

commit=$(git rev-parse --short HEAD)
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
again=$fresh/checkout/target/${unsigned_apk##*/}
(
    # Whatever must not matter is made to differ. The link moves Cargo's home without a download.
    if [[ $(umask) == 0077 ]]; then umask 022; else umask 077; fi
    ln -s "${CARGO_HOME:-$HOME/.cargo}" "$fresh/cargo"
    export CARGO_HOME=$fresh/cargo TZ=FAR-13:45
    unset CARGO_TARGET_DIR HUARONG_KEYSTORE
    git -c advice.detachedHead=false clone --quiet . "$fresh/checkout"
    "$fresh/checkout/android/build.sh" "${options[@]}"
)

if ! cmp "$unsigned_apk" "$again"; then
    trap - EXIT
    diff <(unzip -v "$unsigned_apk") <(unzip -v "$again") >&2 || true
    fail "The last build (<) and the new one (>) differ. The new one is kept in $fresh."
fi
echo "Commit $commit builds to $unsigned_apk again, byte for byte."
