#!/usr/bin/env bash
# Cuts Noto Sans CJK down to the characters that the app uses.
# Usage: web/font.sh FOLDER, which it writes the fonts to. NOTO_CJK names the folder of the whole font.
set -euo pipefail
# shellcheck source=android/common.sh
source "$(dirname "$0")/../android/common.sh"
[[ $# == 1 ]] || fail "Usage: web/font.sh FOLDER"
noto=${NOTO_CJK:-/usr/share/fonts/opentype/noto}

# Usage: subset WEIGHT INDEX OUTPUT FILE..., where INDEX picks a font of the collection and the files hold the text.
subset() {
    local text=$target/web-parts/text.txt
    cat "${@:4}" >"$text"
    pyftsubset "$noto/NotoSansCJK-$1.ttc" --font-number="$2" --text-file="$text" --layout-features= \
        --no-hinting --desubroutinize --name-IDs='*' --output-file="$3"
}

names=(ui/lang/*/LC_MESSAGES/language.po)
subset Regular 2 "$1/language-names.otf" "${names[@]}"
for font in Hans:2:zh_CN Hant:3:zh_TW; do
    IFS=: read -r script index folder <<<"$font"
    texts=("${names[@]}" "ui/lang/$folder/privacy.md" "ui/lang/$folder"/LC_MESSAGES/*.po)
    subset Regular "$index" "$1/chinese-$script-regular.otf" "${texts[@]}"
    subset Bold "$index" "$1/chinese-$script-bold.otf" "${texts[@]}"
done
