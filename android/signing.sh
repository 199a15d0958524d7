# shellcheck shell=bash
# Signs the APK and the bundle with one key. Sourced in place of common.sh.

# No program that a build runs, such as a dependency's build script, is told of the key.
export -n HUARONG_KEYSTORE HUARONG_KEYSTORE_PASSWORD HUARONG_KEY_ALIAS HUARONG_KEY_PASSWORD
[[ -z ${HUARONG_KEYSTORE:-} || $HUARONG_KEYSTORE == /* ]] || HUARONG_KEYSTORE=$PWD/$HUARONG_KEYSTORE
# shellcheck source=android/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

debug_keystore=$HOME/.android/debug.keystore

# The SDK's own debug key, with its well-known password: kept, so that updates install.
make_debug_key() {
    [[ ! -f $debug_keystore ]] || return 0
    mkdir -p "${debug_keystore%/*}"
    PASSWORD=android keytool -genkeypair -keystore "$debug_keystore" -storepass:env PASSWORD -keypass:env PASSWORD \
        -alias androiddebugkey -keyalg RSA -keysize 2048 -validity 10950 -dname 'CN=Android Debug,O=Android,C=US'
}

# Fills in the four HUARONG_KEY variables, and stops unless they open a key.
choose_key() {
    local answer
    if [[ -z ${HUARONG_KEYSTORE:-} ]]; then
        make_debug_key
        HUARONG_KEYSTORE=$debug_keystore HUARONG_KEYSTORE_PASSWORD=android
        HUARONG_KEY_ALIAS='' HUARONG_KEY_PASSWORD=''
    fi
    [[ -f $HUARONG_KEYSTORE ]] || fail "There is no keystore at $HUARONG_KEYSTORE."
    [[ -n ${HUARONG_KEYSTORE_PASSWORD:-} ]] || fail "HUARONG_KEYSTORE needs HUARONG_KEYSTORE_PASSWORD."
    HUARONG_KEY_PASSWORD=${HUARONG_KEY_PASSWORD:-$HUARONG_KEYSTORE_PASSWORD}

    # jarsigner needs the alias even of an only key.
    if [[ -z ${HUARONG_KEY_ALIAS:-} ]]; then
        answer=$(ask_keystore -list -rfc) || fail "$HUARONG_KEYSTORE does not open:" "$answer"
        HUARONG_KEY_ALIAS=$(awk '/^Alias name: / { alias = substr($0, 13) } /^Entry type: PrivateKey/ { print alias }' <<<"$answer")
        [[ -n $HUARONG_KEY_ALIAS ]] || fail "$HUARONG_KEYSTORE holds no key."
        [[ $HUARONG_KEY_ALIAS != *$'\n'* ]] || fail "Set HUARONG_KEY_ALIAS to one of these keys:" "$HUARONG_KEY_ALIAS"
    fi
    # A certificate request uses the key and changes nothing.
    answer=$(ask_keystore -certreq -alias "$HUARONG_KEY_ALIAS" -keypass:env HUARONG_KEY_PASSWORD) ||
        fail "The key $HUARONG_KEY_ALIAS of $HUARONG_KEYSTORE does not open:" "$answer"
}

# Runs a signing tool with the passwords in its environment, since any user can read a command line.
with_passwords() (
    export HUARONG_KEYSTORE_PASSWORD HUARONG_KEY_PASSWORD
    "$@"
)

ask_keystore() {
    with_passwords keytool -J-Duser.language=en "$@" -keystore "$HUARONG_KEYSTORE" -storepass:env HUARONG_KEYSTORE_PASSWORD 2>&1
}

sign_apk() {
    local padding=()
    # From build-tools 35 it would otherwise rewrite the padding, and the signature would fit no other build.
    [[ $(apksigner sign --alignment-preserved 2>&1) == *"Unsupported option"* ]] || padding=(--alignment-preserved)
    with_passwords apksigner sign --ks "$HUARONG_KEYSTORE" --ks-key-alias "$HUARONG_KEY_ALIAS" \
        --ks-pass env:HUARONG_KEYSTORE_PASSWORD --key-pass env:HUARONG_KEY_PASSWORD \
        "${padding[@]}" --v4-signing-enabled false --out "$apk" "$unsigned_apk"
}

sign_bundle() {
    local answer
    # It warns that the certificate is self-signed, as Android's are.
    answer=$(with_passwords jarsigner -keystore "$HUARONG_KEYSTORE" -storepass:env HUARONG_KEYSTORE_PASSWORD \
        -keypass:env HUARONG_KEY_PASSWORD -signedjar "$aab" "$unsigned_aab" "$HUARONG_KEY_ALIAS" 2>&1) || fail "$answer"
}
