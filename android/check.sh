#!/usr/bin/env bash
# Checks target/huarong.apk for what a phone would refuse or crash on.
# Usage: android/check.sh [--bundle] [SYMBOLS], where SYMBOLS lists bionic's exports as name, library, first API.
# --bundle checks target/huarong.aab instead, and then the APK that bundletool makes of it.
set -euo pipefail
bundle=false
if [[ ${1:-} == --bundle ]]; then
    bundle=true
    shift
fi
if [[ $# -gt 1 || ${1:-} == -* ]]; then
    echo "Usage: android/check.sh [--bundle] [SYMBOLS]" >&2
    exit 1
fi
symbols=${1:+$(realpath "$1")}
# shellcheck source=android/signing.sh
source "$(dirname "$0")/signing.sh"
need aapt2 apksigner dexdump java javac mvn readelf unzip zipalign

target_api=36
unpacked=$work/check
library=$unpacked/lib/arm64-v8a/libhuarong.so

# Fails with the message $2 unless standard input matches the pattern $1.
has() {
    grep -E -- "$1" >/dev/null || fail "$2"
}

lacks() {
    ! grep -E -- "$1" || fail "$2"
}

# Checks the bundle, and leaves the universal APK made of it in the folder $1.
check_bundle() {
    local signature splits
    need jarsigner keytool
    [[ -f $aab ]] || fail "There is no $aab: run android/build.sh --bundle."
    bundletool validate --bundle="$aab" >/dev/null

    # jarsigner succeeds on what is not signed, and -strict would refuse a self-signed key.
    signature=$(jarsigner -J-Duser.language=en -verify "$aab") || fail "$signature"
    has '^jar verified' "The bundle is not signed." <<<"$signature"
    lacks 'unsigned entries' "Part of the bundle is not signed." <<<"$signature"

    rm -rf "$1"
    mkdir -p "$1"
    # bundletool signs with the debug key, if there is one.
    make_debug_key
    bundletool build-apks --bundle="$aab" --aapt2="$(command -v aapt2)" --output="$1/split.apks" >/dev/null
    splits=$(unzip -Z1 "$1/split.apks" 'splits/*')
    lacks 'base-[a-z]{2}(_[0-9]+)?\.apk' "Play would split the bundle by language." <<<"$splits"
    unzip -q "$1/split.apks" 'splits/base-arm64_v8a*' -d "$1"
    for split in "$1"/splits/*; do
        unzip -v "$split" | has ' Defl.*libhuarong.so' "Play would not pack the library as the APK does."
    done

    bundletool build-apks --bundle="$aab" --aapt2="$(command -v aapt2)" --output="$1/universal.apks" --mode=universal >/dev/null
    unzip -q "$1/universal.apks" universal.apk -d "$1"
}

checked=$apk
if $bundle; then
    check_bundle "$work/from-bundle"
    checked=$aab
    apk=$work/from-bundle/universal.apk
fi

[[ -f $apk ]] || fail "There is no $apk: run android/build.sh."
rm -rf "$unpacked"
unzip -q "$apk" -d "$unpacked"

(($(wc -c <"$apk") < 14000000)) || fail "The APK is 14 MB or more."
apksigner verify --min-sdk-version $min_api "$apk"
zipalign -c -p 4 "$apk" || fail "The APK is not aligned."
unzip -v "$apk" | has ' Stored .* resources.arsc' "resources.arsc is compressed."
cmp $notices "$unpacked/assets/licences.txt" || fail "The APK does not hold $notices as assets/licences.txt."

manifest=$(aapt2 dump xmltree --file AndroidManifest.xml "$apk")
for expected in "minSdkVersion.*=$min_api" "targetSdkVersion.*=$target_api" "versionName.*=\"$version\"" \
    'extractNativeLibs.*=true' 'enableOnBackInvokedCallback.*=true' 'allowBackup.*=true' 'category.LAUNCHER' \
    'localeConfig' 'android.app.shortcuts'; do
    has "$expected" "The manifest lacks $expected." <<<"$manifest"
done
lacks 'permission|debuggable' "The manifest asks for a permission or is debuggable." <<<"$manifest"
lacks 'appCategory|isGame' "The manifest names a category: Android 15 holds a game to 60 Hz." <<<"$manifest"
aapt2 dump badging "$apk" | has "^application-label-zh-Hant:'華容道'" "The app's name is not translated."
icon=$(cd "$unpacked" && echo res/mipmap-anydpi*/icon.xml)
aapt2 dump xmltree --file "$icon" "$apk" | has monochrome "The icon has no monochrome layer."

dex=$(dexdump -d "$unpacked/classes.dex")
lacks 'invoke-custom' "The dex holds a lambda, which was not desugared." <<<"$dex"
for class in $(grep -oE '="app\.huarong\.[A-Za-z]+"' <<<"$manifest" | tr -d '="' | tr . /); do
    has "Class descriptor.*L$class;" "The dex lacks $class." <<<"$dex"
done

check_members android/java/app/huarong/*.java

readelf -hW "$library" | has 'AArch64' "The library is not for arm64."
readelf -lW "$library" | grep LOAD | lacks '0x(1000|2000)$' "The library is not aligned for 16 KB pages."
readelf -dW "$library" | grep NEEDED | grep -v -E '\[lib(c|m|dl|log)\.so\]' >"$work/needed" || true
lacks . "The library needs one that Android lacks." <"$work/needed"

table=$(readelf --dyn-syms -W "$library")
natives=$(awk '/^ +name +:/ { name = $3 } /^ +access +:.*NATIVE/ { print "Java_app_huarong_Native_" name }' <<<"$dex" | tr -d "'" | sort)
exported=$(awk '$7 != "UND" && $8 ~ /^Java_/ { print $8 }' <<<"$table" | sort)
[[ -n $natives ]] || fail "The dex declares no native method."
diff <(echo "$natives") <(echo "$exported") || fail "The native methods (<) and the exports (>) differ."

if [[ -n $symbols ]]; then
    # A weak import may be absent; the library looks before it calls.
    imports=$(awk '$7 == "UND" && $5 == "GLOBAL" { print $8 }' <<<"$table" | sort -u)
    [[ -n $imports ]] || fail "The library imports nothing, which cannot be."
    comm -23 <(echo "$imports") <(awk -v api=$min_api 'NR > 1 && $3 <= api { print $1 }' "$symbols" | sort -u) |
        lacks . "Android API $min_api lacks the imports above."
    echo "All $(wc -l <<<"$imports") imports exist at API $min_api."
else
    echo "The imports were not checked: no symbol list was given." >&2
fi
echo "$checked passes, with $(wc -l <<<"$natives") native methods."
