# shellcheck shell=bash
# What the Android scripts share. Sourced; leaves the shell at the top of the repository.

cd -P "$(dirname "${BASH_SOURCE[0]}")/.." || exit
target=${CARGO_TARGET_DIR:-target}
[[ $target == /* ]] || target=$PWD/$target
work=$target/android
jars=$work/jars
# shellcheck disable=SC2034
{
    apk=$target/huarong.apk
    unsigned_apk=$target/huarong-unsigned.apk
    aab=$target/huarong.aab
    unsigned_aab=$target/huarong-unsigned.aab
    notices=src/licences/notices.txt
    min_api=30
}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)

# An SDK's newest build-tools supply only what the system lacks. F-Droid can copy a signature that Debian's made.
for sdk in "${ANDROID_HOME:-}" "${ANDROID_SDK_ROOT:-}" "$HOME/Android/Sdk" "$HOME/Library/Android/sdk"; do
    tools=$(find "$sdk/build-tools" -mindepth 1 -maxdepth 1 -type d -name '[0-9]*' 2>/dev/null | sort -V | tail -n 1) || true
    if [[ -n $sdk && -n $tools ]]; then
        PATH=$PATH:$tools
        break
    fi
done

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Stops, naming each PROGRAM[:PACKAGE] that is missing and where to get it.
need() {
    local program source missing=()
    for program; do
        case $program in
            *:*) source="install ${program#*:}" program=${program%:*} ;;
            cargo | rustc) source="install Rust with rustup" ;;
            aapt2) source="apt install aapt, or set ANDROID_HOME to an SDK" ;;
            zipalign | apksigner | dexdump) source="apt install $program, or set ANDROID_HOME to an SDK" ;;
            java | javac | jarsigner | keytool) source="apt install default-jdk-headless" ;;
            mvn) source="apt install maven" ;;
            readelf) source="apt install binutils" ;;
            *) source="apt install $program" ;;
        esac
        command -v "$program" >/dev/null || missing+=("  $program: $source")
    done
    [[ ${#missing[@]} == 0 ]] || fail "These programs are missing:" "${missing[@]}"
}

# Prints Rust's name for the ABI $1.
triple() {
    echo "${1/arm64-v8a/aarch64}-linux-android"
}

# Stops unless Rust can build for the target $1.
need_rust() {
    need cargo rustc
    [[ -d $(rustc --print target-libdir --target "$1") ]] || fail "Rust's library for $1 is missing: rustup target add $1"
}

# Panic messages name their source files, which must not depend on where the build ran.
hide_build_paths() {
    # The last match wins.
    local flags rust_src remaps=("${CARGO_HOME:-$HOME/.cargo}=/cargo" "$target=/target")
    rust_src=$(rustc --print sysroot)/lib/rustlib/src/rust
    # Without that component, Rust's own files already go by this name.
    [[ ! -d $rust_src ]] || remaps+=("$rust_src=/rustc/$(rustc -vV | sed -n 's/^commit-hash: //p')")
    # This form allows spaces, and overrides any RUSTFLAGS of the user's.
    flags=$(printf -- '%s\037' "${remaps[@]/#/--remap-path-prefix=}")
    export CARGO_ENCODED_RUSTFLAGS=${flags%?}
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

# Prints the path of the jar for GROUP:NAME:VERSION[:jar:CLASSIFIER], fetching it the first time.
jar() {
    local name=${1#*:}
    name=${name/:jar:/:}
    local file=$jars/${name//:/-}.jar
    [[ -f $file ]] || maven tests dependency:copy -Dartifact="$1" -DoutputDirectory="$jars" || fail "Maven could not fetch $1."
    echo "$file"
}

# Runs Maven on the pom in android/$1. Turns to Google's repository for what the default one lacks.
maven() {
    local command=(mvn --batch-mode --quiet --file "android/$1/pom.xml" "${@:2}")
    "${command[@]}" >/dev/null || "${command[@]}" --activate-profiles google >&2
}

# Runs bundletool, fetching it the first time.
bundletool() {
    local libraries
    libraries=$jars/bundletool-$(cksum <android/bundletool/pom.xml | cut -d ' ' -f 1)
    if [[ ! -d $libraries ]]; then
        maven bundletool dependency:copy-dependencies -DoutputDirectory="$libraries.part" ||
            fail "Maven could not fetch bundletool."
        mv "$libraries.part" "$libraries"
    fi
    java -cp "$libraries/*" com.android.tools.build.bundletool.BundleToolMain "$@"
}

framework=org.robolectric:android-all:13-robolectric-9030017

# Android 13's classes stand in for the SDK's android.jar.
framework_jar() {
    jar $framework
}

# Compiles our Java into the folder $1.
compile_java() {
    local classes
    classes=$(framework_jar)
    rm -rf "$1"
    # The framework jar lacks its own annotations' classes, hence -classfile.
    javac --release 17 -encoding UTF-8 -Xlint:all,-classfile -Werror -cp "$classes" -d "$1" android/java/app/huarong/*.java
}

# Fails, naming them, if these Java files use what a phone hides, or lacks at API 30 without a guard.
check_members() {
    local classes oldest newest
    classes=$(framework_jar)
    oldest=$(jar org.robolectric:android-all:11-robolectric-6757853:jar:sources)
    newest=$(jar $framework:jar:sources)
    javac -encoding UTF-8 -Xlint:all -Werror -d "$work/members" android/members/*.java
    java -cp "$work/members" Members "$classes" "$oldest" "$newest" "$@"
}

# Links the manifest and resources, in every language, into the APK $1. Further arguments go to aapt2.
link_resources() {
    local classes major minor patch
    classes=$(framework_jar)
    if [[ ! -f $work/framework-resources.zip ]]; then
        # aapt2 cannot open the jar itself, which is zip64.
        unzip -qo "$classes" resources.arsc AndroidManifest.xml -d "$work/framework"
        zip -qj0 "$work/framework-resources.zip" "$work/framework/"*
    fi
    IFS=. read -r major minor patch <<<"${version%%[-+]*}"
    rm -rf "$work/res"
    cp -R android/res "$work/res"
    .ci/launcher android "$work/res"
    aapt2 compile --dir "$work/res" -o "$work/resources.zip"
    aapt2 link -I "$work/framework-resources.zip" --manifest android/AndroidManifest.xml \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) \
        -o "$1" "${@:2}" "$work/resources.zip" 2> >(grep -v 'Unknown chunk type' >&2)
}
