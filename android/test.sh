#!/usr/bin/env bash
# Plays the real Activity, with the real Rust library built for this machine, under Robolectric.
# Screenshots go to target/android/screenshots.
# Usage: android/test.sh [--release] [--api 30|36] [CLASS...]. It runs every class on both levels unless told.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/common.sh"
need cargo javac mvn aapt2 zip unzip jq msgfmt:gettext

profile=dev folder=debug apis=(30 36)
while [[ ${1:-} == -* ]]; do
    case "$1 ${2:-}" in
        "--release "*) profile=release folder=release ;;
        "--api 30" | "--api 36") apis=("$2") && shift ;;
        *) fail "Usage: android/test.sh [--release] [--api 30|36] [CLASS...]" ;;
    esac
    shift
done

java=$(modern_java) || fail "Java 21 or later is missing: install one, or point JAVA_HOME at it."

check_members android/java/app/huarong/*.java
# The check itself must find every line that is marked, and no other.
offences=android/tests/members/Offences.java
diff <(grep -n '// refused' $offences | cut -d : -f 1) \
    <(check_members $offences android/java/app/huarong/Since.java 2>&1 | cut -d : -f 2 | uniq) ||
    fail "The check of members missed (<) or wrongly refused (>) these lines of $offences."

cargo build --locked --profile $profile --example robolectric

tests=$work/tests
libraries=$jars/tests-$(cksum <android/tests/pom.xml | cut -d ' ' -f 1)
if [[ ! -d $libraries ]]; then
    maven tests dependency:copy-dependencies -DoutputDirectory="$libraries.part"
    for archive in "$libraries.part"/*.aar; do
        unzip -p "$archive" classes.jar >"${archive%.aar}.jar"
    done
    mv "$libraries.part" "$libraries"
fi

rm -rf "$tests"
compile_java "$tests/classes"
link_resources "$tests/resources.apk"
classpath=$tests/classes:$libraries/\*:$(framework_jar)
javac -encoding UTF-8 -proc:none -Xlint:all,-classfile,-path -Werror -cp "$classpath" -d "$tests/classes" android/tests/app/huarong/*.java
cp "$target/$folder/examples/librobolectric.so" "$tests/libhuarong.so"
mkdir -p "$tests/classes/com/android/tools" "$work/screenshots"
cat >"$tests/classes/com/android/tools/test_config.properties" <<END
android_merged_manifest=$PWD/android/AndroidManifest.xml
android_resource_apk=$tests/resources.apk
android_custom_package=app.huarong
END

opens=(--enable-native-access=ALL-UNNAMED)
for package in java.lang java.util java.io java.net java.nio java.security java.text jdk.internal.access; do
    opens+=("--add-opens=java.base/$package=ALL-UNNAMED")
done

# A JVM for each API level, since a native library loads into one class loader only.
run() {
    "$java" "${opens[@]}" -cp "$classpath" -Djava.library.path="$tests" \
        -Drobolectric.enabledSdks="$api" -Drobolectric.offline=true -Drobolectric.dependency.dir="$jars" \
        -Drobolectric.graphicsMode=NATIVE -Dhuarong.screenshots="$work/screenshots" -Dhuarong.disk="$tests/disk-$api" \
        org.junit.runner.JUnitCore "${@/#/app.huarong.}"
}

platforms=([30]=11-robolectric-6757853-i7 [36]=16-robolectric-13921718-2-i7)
for api in "${apis[@]}"; do
    jar "org.robolectric:android-all-instrumented:${platforms[api]}" >/dev/null
    echo "API $api"
    if [[ $# -gt 0 ]]; then
        run "$@"
        continue
    fi
    run EveryoneTest FeelTest FilesTest FrameTest InputTest KlotskiTest LauncherTest LifecycleTest PhotoTest StageTest SystemTest TalkBackTest ProcessDeathTest\$Before
    run ProcessDeathTest\$After
done
