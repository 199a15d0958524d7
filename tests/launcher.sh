#!/usr/bin/env bash
# Adds an unfinished language, full of awkward characters, to a copy of the sources, and reads each system's files back.
set -euo pipefail
cd "$(dirname "$0")/.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R --parents Cargo.toml .ci/launcher android/{common.sh,res} src/host/desktop/share ui/lang web/{page,site} "$copy"
cd "$copy"

mkdir -p ui/lang/cy_GB/LC_MESSAGES
cat >ui/lang/cy_GB/LC_MESSAGES/launcher.po <<'END'
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "Huarong"
msgstr "@ŵ'r \"< & >\" \\ %s %d"

#, fuzzy
msgid "Continue"
msgstr "Parhau"

msgid "Daily puzzle"
msgstr ""

msgid "Huarong needs JavaScript."
msgstr "<&>"
END

# Fails unless the file $1 holds the text on standard input.
has() {
    local text
    text=$(cat)
    grep -qF -- "$text" "$1" || { echo "$1 lacks $text" >&2 && exit 1; }
}

for system in android linux macos web; do
    .ci/launcher $system out/$system
done

# The list of languages would need Android's own resources to link.
rm -r out/android/xml
echo '<manifest package="app.huarong" />' >AndroidManifest.xml
aapt2 compile --dir out/android -o strings.zip
aapt2 link --manifest AndroidManifest.xml --no-resource-removal -o strings.apk strings.zip
aapt2 dump resources strings.apk >android.txt
has android.txt <<<'(cy-rGB) "@ŵ'\''r "< & >" \ %s %d"'
has android.txt <<<'(cy-rGB) "Continue"'
has android.txt <<<'(cy-rGB) "Daily puzzle"'

has out/linux/*.desktop <<<'Name[cy_GB]=@ŵ'\''r "< & >" \\ %s %d'
has out/linux/*.desktop <<<'Name[zh_HK]=華容道'
has out/linux/*.xml <<<'<name xml:lang="cy-GB">@ŵ'\''r "&lt; &amp; &gt;" \ %s %d</name>'

quoted='"@ŵ'\''r \"< & >\" \\ %s %d"'
has out/macos/cy-GB.lproj/InfoPlist.strings <<<"CFBundleDisplayName = $quoted;"
has out/macos/zh-Hant.lproj/InfoPlist.strings <<<'"華容道"'
has out/web/translations.js <<<"\"Huarong\":$quoted"
has out/web/manifest.json <<<'"cy-GB": "Daily puzzle"'
has out/web/index.html <<<'<p lang="cy-GB">&lt;&amp;&gt;</p>'

sed -i 's/>Continue</>Resume</' android/res/values/values.xml
! .ci/launcher --check >check.txt 2>&1 || { echo "The check missed a change of the English." >&2 && exit 1; }
has check.txt <<<'> Resume'
