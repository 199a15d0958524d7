#!/usr/bin/env bash
# Cuts Noto Sans CJK SC down to the characters that the app uses.
# Usage: web/font.sh FOLDER, which it writes the two weights to. NOTO_CJK names the folder of the whole font.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/../android/common.sh"
[[ $# == 1 ]] || fail "Usage: web/font.sh FOLDER"
noto=${NOTO_CJK:-/usr/share/fonts/opentype/noto}

# Some Chinese is only in Rust, and the app shows the privacy statement itself. Tests name characters that it must lack.
characters=$(find src ui docs/privacy.md \( -name '*.rs' -o -name '*.po' -o -name '*.md' \) ! -name 'tests.rs' -exec cat {} + |
    LC_ALL=C.UTF-8 grep -oP '[^\x{0}-\x{ff}]' | LC_ALL=C sort -u | tr -d '\n')
kept=$target/web-parts/font-$(cksum <<<"$characters" | cut -d ' ' -f 1)
mkdir -p "$kept"
for weight in Regular Bold; do
    cut=$kept/chinese-${weight,}.otf
    # The third font of the collection has the simplified forms.
    [[ -f $cut ]] || {
        pyftsubset "$noto/NotoSansCJK-$weight.ttc" --font-number=2 --text="$characters" --layout-features= \
            --no-hinting --desubroutinize --name-IDs='*' --output-file="$cut.part" && mv "$cut.part" "$cut"
    }
    cp "$cut" "$1"
done
