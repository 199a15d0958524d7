#!/usr/bin/env bash
# Signs the unsigned packages that android/build.sh left, with your own key. It builds nothing, so
# it can run on a machine where no dependency's code ever has.
set -euo pipefail
# shellcheck source=android/signing.sh
source "$(dirname "$0")/signing.sh"
[[ $# == 0 ]] || fail "Usage: android/sign.sh"
[[ -n ${HUARONG_KEYSTORE:-} ]] ||
    fail "HUARONG_KEYSTORE is not set. A release needs the key of the last one, or no phone would update to it."
[[ -f $unsigned_apk ]] || fail "There is no $unsigned_apk: run android/build.sh."
need keytool apksigner jarsigner

choose_key
sign_apk
echo "Signed $apk."
if [[ -f $unsigned_aab ]]; then
    sign_bundle
    echo "Signed $aab."
fi
