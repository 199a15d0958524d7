#!/usr/bin/env bash
# Builds the site, as static files in target/web.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/../android/common.sh"
need cargo rustc jq msgfmt:gettext pyftsubset:fonttools sha256sum:coreutils
need_rust wasm32-unknown-unknown
[[ -f ${NOTO_CJK:-/usr/share/fonts/opentype/noto}/NotoSansCJK-Bold.ttc ]] ||
    fail "Noto Sans CJK is missing: apt install fonts-noto-cjk, or set NOTO_CJK to the folder of NotoSansCJK-Bold.ttc"

module=$(web/module.sh)
site=$target/web
draft=$target/web-parts/release
translated=$target/web-parts/translated
rm -rf "$site" "$draft" "$translated"
mkdir -p "$site" "$draft"

cargo run --locked --quiet --package huarong-bindgen -- "$module" "$draft"
mv "$draft"/*.d.ts "$target/web-parts"
web/font.sh "$draft"
compiler=$(cargo metadata --locked --format-version 1 | jq -r '.packages[] | select(.name == "i-slint-compiler").manifest_path')
cp "${compiler%/*}/widgets/common/MadeWithSlint-logo-light.svg" "$draft/slint.svg"
cp src/host/desktop/share/*.svg "$draft/icon.svg"
.ci/launcher web "$translated"
cp web/page/*.js "$translated/translations.js" "$draft"
cp android/fastlane/metadata/android/en-US/images/icon.png "$translated/manifest.json" "$site"

# A release's files are in a folder that is named by their content, so that no cache can mix two releases.
release=$(cat "$draft"/* web/site/* "$site"/* | sha256sum | cut -c 1-12)
mv "$draft" "$site/$release"
files=$(cd "$site" && echo icon.png manifest.json "$release"/*)
sed -e "s|@RELEASE@|$release|" -e "s|@FILES@|$files|" web/site/offline.js >"$site/offline.js"
sed -e "s|@RELEASE@|$release|" -e "s|@BYTES@|$(($(wc -c <"$site/$release/huarong_bg.wasm")))|" \
    -e "/@ICON@/{r $site/$release/icon.svg" -e 'd;}' "$translated/index.html" >"$site/index.html"
echo "$site"
