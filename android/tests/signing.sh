#!/usr/bin/env bash
# Checks that a release is signed with the publisher's key or not at all, and that a build is told
# nothing of that key. Needs the packages of android/build.sh --bundle, and leaves them as they are.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/../common.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$unsigned_apk" "$unsigned_aab" "$scratch/"
export CARGO_TARGET_DIR=$scratch

if HUARONG_KEYSTORE='' android/sign.sh 2>/dev/null || [[ -e $scratch/huarong.apk ]]; then
    fail "A release was signed without a keystore."
fi

export HUARONG_KEYSTORE=$scratch/publisher.keystore HUARONG_KEYSTORE_PASSWORD=only-for-this-test
keytool -genkeypair -keystore "$HUARONG_KEYSTORE" -storepass:env HUARONG_KEYSTORE_PASSWORD \
    -alias release -keyalg RSA -dname CN=Publisher 2>/dev/null
android/sign.sh >/dev/null
[[ $(apksigner verify --print-certs "$scratch/huarong.apk") == *CN=Publisher* ]] || fail "The APK has another key."
[[ $(keytool -printcert -jarfile "$scratch/huarong.aab") == *CN=Publisher* ]] || fail "The bundle has another key."

# A stand-in for Cargo notes what a build script would inherit, and ends the build.
mkdir "$scratch/bin"
printf '#!/bin/sh\nenv >"%s"\nexit 1\n' "$scratch/inherited" >"$scratch/bin/cargo"
chmod +x "$scratch/bin/cargo"
PATH=$scratch/bin:$PATH android/build.sh || true
[[ -s $scratch/inherited ]] || fail "The build never ran Cargo."
! grep -E 'publisher.keystore|only-for-this-test' "$scratch/inherited" || fail "A build script would inherit the above."
echo "Only the publisher's key signs a release, and no build script is told of it."
