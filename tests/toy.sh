#!/usr/bin/env bash
# Adds the toy game in tests/toy to a copy of the sources, lints it and plays it.
set -euo pipefail
cd "$(dirname "$0")/.."

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
cp -r Cargo.{toml,lock} rustfmt.toml android benches docs src ui tests/toy/{src,tests,ui} "$fresh"
mkdir "$fresh/web" && cp -r web/bindgen "$fresh/web"
patch --quiet --strip=1 --no-backup-if-mismatch --directory="$fresh" <tests/toy/listing.patch
{ echo && cat tests/toy/zh_CN.po; } >>"$fresh/ui/lang/zh_CN/LC_MESSAGES/huarong-ui.po"
# With versions of their own, our crates do not overwrite the app's in the build folder.
sed -i 's/^version = "0.0.0"$/version = "0.0.1"/' "$fresh"/{Cargo.lock,ui/Cargo.toml,{src,web}/*/Cargo.toml}

# A file gets a new date only when its content changes, so a second run compiles nothing.
mkdir -p "$target/sources"
rsync --recursive --checksum --delete "$fresh/" "$target/sources/toy"
cd "$target/sources/toy"
rustfmt --edition 2024 --check src/games/toy/mod.rs tests/toy.rs
# Clippy is the compiler, and nothing is optimised, so that the markup is compiled only once.
quick=(--config=profile.dev.package.huarong{,-core,-games,-view}.opt-level=0)
CARGO_TARGET_DIR=$target RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings \
    cargo test --locked "${quick[@]}" --test toy
