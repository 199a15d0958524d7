#!/usr/bin/env bash
# Builds the Rust library for one ABI, without an NDK.
# Usage: android/library.sh ABI, which prints the library's path. ABI is arm64-v8a or x86_64.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/common.sh"
[[ $# == 1 ]] || fail "Usage: android/library.sh ABI"
triple=$(triple "$1")
need_rust "$triple"

# Android resolves symbols at load time, so empty libraries are enough to link against.
stubs=$work/stubs/$triple
lld=$(rustc --print target-libdir)/../bin/rust-lld
mkdir -p "$stubs"
echo '#![no_std]' | rustc - --target "$triple" --crate-type lib --emit obj -o "$stubs/empty.o"
for name in c m dl log; do
    "$lld" -flavor gnu -shared -soname "lib$name.so" -o "$stubs/lib$name.so" "$stubs/empty.o"
done
# libc has held the unwinder since Android 11.
echo 'INPUT(-lc)' >"$stubs/libunwind.so"

hide_build_paths
# Only the last crate is told of the checkout, so that another checkout can reuse the dependencies.
# --icf folds the identical functions that compiled markup is full of.
cargo rustc --locked --release --lib --crate-type cdylib --target "$triple" --target-dir "$target" \
    --no-default-features --features android -- --remap-path-prefix="$PWD=/huarong" \
    -C linker="$lld" -C linker-flavor=ld.lld -L "$stubs" \
    -C link-args='--icf=all -zmax-page-size=16384 -soname=libhuarong.so --no-as-needed -lc -lm -ldl'
echo "$target/$triple/release/libhuarong.so"
