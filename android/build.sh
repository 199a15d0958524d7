#!/usr/bin/env bash
# Builds target/huarong.apk, and on request target/huarong.aab, without an SDK or NDK. docs/reference/android.md explains how.
set -euo pipefail
# shellcheck source=android/signing.sh
source "$(dirname "$0")/signing.sh"

usage="Usage: android/build.sh [--bundle] [--abi x86_64]

Builds a signed APK for arm64 phones. --bundle also builds the app bundle that Google Play takes,
and --abi x86_64 adds the library for an emulator.
To sign with your own key instead of the debug key, set HUARONG_KEYSTORE and
HUARONG_KEYSTORE_PASSWORD, and HUARONG_KEY_ALIAS and HUARONG_KEY_PASSWORD if the key needs them."

abis=(arm64-v8a)
bundle=false
while [[ $# -gt 0 ]]; do
    case "$1 ${2:-}" in
        "--abi x86_64") abis=(arm64-v8a x86_64) && shift ;;
        "--abi arm64-v8a") shift ;;
        "--bundle "*) bundle=true ;;
        "--help "* | "-h "*) echo "$usage" && exit ;;
        *) fail "Unknown option: $*" "" "$usage" ;;
    esac
    shift
done

# Starts the folder $1 with the libraries, the notices and the resources. Further arguments go to aapt2.
lay_out() {
    mkdir -p "$1/assets"
    cp -R "$stage/lib" "$1/"
    cp $notices "$1/assets/licences.txt"
    link_resources "$1.zip" "${@:2}"
    unzip -q "$1.zip" -d "$1"
}

# Zips the folder $1 as $2, with no trace of the time, the time zone, the user or the file system.
archive() (
    cd "$1"
    export TZ=UTC LC_ALL=C
    unset ZIP ZIPOPT
    find . -type f -exec chmod 644 {} + -exec touch -t 198101010000 {} +
    find . -type f ! -name resources.arsc | sort | zip -qX9 "$2" -@
    # Android maps this table into memory, so it refuses a compressed one.
    [[ ! -f resources.arsc ]] || zip -qX0 "$2" resources.arsc
)

build_apk() {
    lay_out "$stage/apk"
    cp "$stage/classes.dex" "$stage/apk/"
    archive "$stage/apk" "$stage/unaligned.apk"
    TZ=UTC zipalign -p 4 "$stage/unaligned.apk" "$unsigned_apk"
    sign_apk
}

build_bundle() {
    local module=$stage/module
    lay_out "$module" --proto-format
    mkdir "$module/manifest" "$module/dex"
    mv "$module/AndroidManifest.xml" "$module/manifest/"
    cp "$stage/classes.dex" "$module/dex/"
    # bundletool names the module after this file, and compresses it anew.
    (cd "$module" && zip -qr0D "$stage/base.zip" .)
    # The app has its own language switch, so every phone gets every language. The library stays
    # compressed, as in the APK; bundletool would otherwise overrule the manifest's extractNativeLibs.
    cat >"$stage/bundle.json" <<END
{"optimizations": {
    "splitsConfig": {"splitDimension": [{"value": "LANGUAGE", "negate": true}]},
    "uncompressNativeLibraries": {"enabled": false}
}}
END
    bundletool build-bundle --modules="$stage/base.zip" --config="$stage/bundle.json" --output="$unsigned_aab"
    sign_bundle
}

report() {
    echo "Built $1, version $version, $(($(wc -c <"$1") / 1000)) kB."
}

need cargo rustc java javac keytool mvn aapt2 zipalign apksigner zip unzip jq msgfmt:gettext
! $bundle || need jarsigner
for abi in "${abis[@]}"; do
    need_rust "$(triple "$abi")"
done
choose_key

stage=$work/stage
# An older build's bundle must not pass for this one's.
rm -rf "$stage" "$apk" "$unsigned_apk" "$aab" "$unsigned_aab"
for abi in "${abis[@]}"; do
    library=$(android/library.sh "$abi")
    mkdir -p "$stage/lib/$abi"
    cp "$library" "$stage/lib/$abi/"
done

compile_java "$work/classes"
r8=$(jar com.android.tools:r8:8.5.35)
java -cp "$r8" com.android.tools.r8.D8 --release --min-api $min_api --lib "$(framework_jar)" --output "$stage" "$work"/classes/app/huarong/*.class

build_apk
report "$apk"
if $bundle; then
    build_bundle
    report "$aab"
fi
