#!/usr/bin/env bash
# Cuts Noto Sans CJK SC down to the characters that the app uses.
# Usage: web/font.sh FOLDER, which it writes the two weights to. NOTO_CJK names the folder of the whole font.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/../android/common.sh"
[[ $# == 1 ]] || fail "Usage: web/font.sh FOLDER"
noto=${NOTO_CJK:-/usr/share/fonts/opentype/noto}

# Some Chinese is only in Rust, and the app shows the privacy statement itself.
text=$target/web-parts/text.txt
find src ui docs/privacy.md \( -name '*.rs' -o -name '*.po' -o -name '*.md' \) -exec cat {} + >"$text"
for weight in Regular:regular Bold:bold; do
    # The third font of the collection has the simplified forms.
    pyftsubset "$noto/NotoSansCJK-${weight%:*}.ttc" --font-number=2 --text-file="$text" --layout-features= \
        --no-hinting --desubroutinize --name-IDs='*' --output-file="$1/chinese-${weight#*:}.otf"
done
