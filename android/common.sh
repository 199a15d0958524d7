# shellcheck shell=bash
# What the Android scripts share. Sourced; leaves the shell at the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
target=${CARGO_TARGET_DIR:-$PWD/target}
work=$target/android
jars=$work/jars
# shellcheck disable=SC2034
apk=$target/huarong.apk
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)

# An SDK's newest build-tools come before the system's.
for sdk in "${ANDROID_HOME:-}" "${ANDROID_SDK_ROOT:-}" "$HOME/Android/Sdk" "$HOME/Library/Android/sdk"; do
    tools=$(find "$sdk/build-tools" -mindepth 1 -maxdepth 1 -type d -name '[0-9]*' 2>/dev/null | sort -V | tail -n 1) || true
    if [[ -n $sdk && -n $tools ]]; then
        PATH=$tools:$PATH
        break
    fi
done

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Stops, naming every one of the programs that is missing and where to get it.
need() {
    local program source missing=()
    for program; do
        case $program in
            cargo | rustc) source="install Rust with rustup" ;;
            aapt2) source="apt install aapt, or set ANDROID_HOME to an SDK" ;;
            zipalign | apksigner | dexdump) source="apt install $program, or set ANDROID_HOME to an SDK" ;;
            java | javac | keytool) source="apt install default-jdk-headless" ;;
            mvn) source="apt install maven" ;;
            readelf) source="apt install binutils" ;;
            *) source="apt install $program" ;;
        esac
        command -v "$program" >/dev/null || missing+=("  $program: $source")
    done
    [[ ${#missing[@]} == 0 ]] || fail "These programs are missing:" "${missing[@]}"
}

# Prints the path of a Java 21 or later, which Robolectric needs for API 36.
modern_java() {
    local java
    for java in "${JAVA_HOME:-}/bin/java" java /usr/lib/jvm/*/bin/java "$target/jdk/bin/java"; do
        if [[ $("$java" -version 2>&1) =~ version\ \"([0-9]+) ]] && ((BASH_REMATCH[1] >= 21)); then
            echo "$java"
            return
        fi
    done
    return 1
}

# Prints the path of the jar for GROUP:NAME:VERSION, fetching it the first time.
jar() {
    local name=${1#*:}
    local file=$jars/${name/:/-}.jar
    [[ -f $file ]] || mvn --batch-mode --quiet dependency:copy -Dartifact="$1" -DoutputDirectory="$jars" >&2 ||
        fail "Maven could not fetch $1."
    echo "$file"
}

# Android 13's classes stand in for the SDK's android.jar.
framework_jar() {
    jar org.robolectric:android-all:13-robolectric-9030017
}

# Compiles our Java into the folder $1.
compile_java() {
    local framework
    framework=$(framework_jar)
    rm -rf "$1"
    # dx reads Java 8 at most. Newer JDKs call that release obsolete, hence -options; the
    # framework jar lacks its own annotations' classes, hence -classfile.
    javac --release 8 -encoding UTF-8 -Xlint:all,-classfile,-options -Werror -cp "$framework" -d "$1" android/java/app/huarong/*.java
}

# Links the manifest and resources into the APK $1.
link_resources() {
    local framework major minor patch
    framework=$(framework_jar)
    if [[ ! -f $work/framework-resources.zip ]]; then
        # aapt2 cannot open the jar itself, which is zip64.
        unzip -qo "$framework" resources.arsc AndroidManifest.xml -d "$work/framework"
        zip -qj0 "$work/framework-resources.zip" "$work/framework/"*
    fi
    IFS=. read -r major minor patch <<<"${version%%[-+]*}"
    aapt2 compile --dir android/res -o "$work/resources.zip"
    aapt2 link -I "$work/framework-resources.zip" --manifest android/AndroidManifest.xml \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) \
        -o "$1" "$work/resources.zip" 2> >(grep -v 'Unknown chunk type' >&2)
}
