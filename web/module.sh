#!/usr/bin/env bash
# Builds the WebAssembly module, and prints its path.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/../android/common.sh"
triple=wasm32-unknown-unknown
need_rust $triple

hide_build_paths
# Every browser since Safari 16.4 has SIMD, which the drawing needs.
CARGO_ENCODED_RUSTFLAGS+=$'\037'-Ctarget-feature=+simd128
# wasm-bindgen reads what stripping would remove, and then strips the module itself.
cargo rustc --locked --profile browser --lib --crate-type cdylib --target $triple --target-dir "$target" \
    --no-default-features --features web -- -C strip=debuginfo --remap-path-prefix="$PWD=/huarong"
echo "$target/$triple/browser/huarong.wasm"
