#!/usr/bin/env bash
# Builds target/huarong.apk without an SDK or NDK. docs/android.md explains how.
set -euo pipefail
[[ -z ${HUARONG_KEYSTORE:-} || $HUARONG_KEYSTORE == /* ]] || HUARONG_KEYSTORE=$PWD/$HUARONG_KEYSTORE
# shellcheck source=android/common.sh
source "$(dirname "$0")/common.sh"

usage="Usage: android/build.sh [--abi x86_64]

Builds a signed APK for arm64 phones; --abi x86_64 adds the library for an emulator.
To sign with your own key instead of the debug key, set HUARONG_KEYSTORE and
HUARONG_KEYSTORE_PASSWORD, and HUARONG_KEY_ALIAS and HUARONG_KEY_PASSWORD if the key needs them."

abis=(arm64-v8a)
while [[ $# -gt 0 ]]; do
    case "$1 ${2:-}" in
        "--abi x86_64") abis+=(x86_64) ;;
        "--abi arm64-v8a") ;;
        "--help "* | "-h "*) echo "$usage" && exit ;;
        *) fail "Unknown option: $*" "" "$usage" ;;
    esac
    shift 2
done

triple() {
    echo "${1/arm64-v8a/aarch64}-linux-android"
}

check_tools() {
    need cargo rustc java javac keytool mvn aapt2 zipalign apksigner zip unzip
    for abi in "${abis[@]}"; do
        [[ -d $(rustc --print target-libdir --target "$(triple "$abi")") ]] ||
            fail "Rust's library for $abi is missing: rustup target add $(triple "$abi")"
    done
    if [[ -n ${HUARONG_KEYSTORE:-} ]]; then
        [[ -f $HUARONG_KEYSTORE ]] || fail "There is no keystore at $HUARONG_KEYSTORE."
        [[ -n ${HUARONG_KEYSTORE_PASSWORD:-} ]] || fail "HUARONG_KEYSTORE needs HUARONG_KEYSTORE_PASSWORD."
    fi
}

# Android resolves symbols at load time, so empty libraries are enough to link against.
build_library() {
    local triple stubs lld
    triple=$(triple "$1")
    stubs=$work/stubs/$triple
    lld=$(rustc --print target-libdir)/../bin/rust-lld
    mkdir -p "$stubs" "$stage/lib/$1"
    echo '#![no_std]' | rustc - --target "$triple" --crate-type lib --emit obj -o "$stubs/empty.o"
    for name in c m dl log; do
        "$lld" -flavor gnu -shared -soname "lib$name.so" -o "$stubs/lib$name.so" "$stubs/empty.o"
    done
    # libc has held the unwinder since Android 11.
    echo 'INPUT(-lc)' >"$stubs/libunwind.so"
    # --icf folds the identical functions that compiled markup is full of.
    cargo rustc --locked --release --lib --crate-type cdylib --target "$triple" \
        --no-default-features --features android -- \
        -C linker="$lld" -C linker-flavor=ld.lld -L "$stubs" \
        -C link-args='--icf=all -zmax-page-size=16384 -soname=libhuarong.so --no-as-needed -lc -lm -ldl'
    cp "$target/$triple/release/libhuarong.so" "$stage/lib/$1/"
}

sign() {
    local key=()
    if [[ -n ${HUARONG_KEYSTORE:-} ]]; then
        key=(--ks "$HUARONG_KEYSTORE" --ks-pass env:HUARONG_KEYSTORE_PASSWORD)
        [[ -z ${HUARONG_KEY_ALIAS:-} ]] || key+=(--ks-key-alias "$HUARONG_KEY_ALIAS")
        [[ -z ${HUARONG_KEY_PASSWORD:-} ]] || key+=(--key-pass env:HUARONG_KEY_PASSWORD)
    else
        # The SDK's own debug key, with its well-known password: kept, so that updates install.
        local debug=$HOME/.android/debug.keystore
        mkdir -p "${debug%/*}"
        [[ -f $debug ]] || keytool -genkeypair -keystore "$debug" -storepass android -keypass android \
            -alias androiddebugkey -keyalg RSA -keysize 2048 -validity 10950 -dname 'CN=Android Debug,O=Android,C=US'
        key=(--ks "$debug" --ks-pass pass:android)
    fi
    apksigner sign "${key[@]}" --v4-signing-enabled false --out "$apk" "$1"
}

check_tools
stage=$work/stage
rm -rf "$stage"
for abi in "${abis[@]}"; do
    build_library "$abi"
done

compile_java "$work/classes"
r8=$(jar com.android.tools:r8:8.5.35)
java -cp "$r8" com.android.tools.r8.D8 --release --min-api $min_api --lib "$(framework_jar)" --output "$stage" "$work"/classes/app/huarong/*.class

link_resources "$work/unsigned.apk"
(cd "$stage" && zip -qr9D "$work/unsigned.apk" classes.dex lib)
zipalign -f -p 4 "$work/unsigned.apk" "$work/aligned.apk"
sign "$work/aligned.apk"
echo "Built $apk, version $version, $(($(wc -c <"$apk") / 1000)) kB."
