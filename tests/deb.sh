#!/usr/bin/env bash
# Installs the .deb, without what it only recommends, in a bare Debian root, and plays it there on X11 and Wayland.
# Usage, as root: tests/deb.sh PATH-TO-DEB. DEBIAN_SUITE names the release, if not bookworm.
set -euo pipefail
# shellcheck source=tests/xvfb.sh
source "$(dirname "$0")/xvfb.sh"
deb=$(realpath "$huarong")
root=$scratch/root
((EUID == 0)) || fail "Only root can make a Debian root."

inside() {
    chroot "$root" "$@"
}

mmdebstrap --quiet --variant=apt "${DEBIAN_SUITE:-bookworm}" "$root" \
    --customize-hook="upload $deb /huarong.deb" \
    --chrooted-customize-hook='apt-get install -qq --yes --no-install-recommends /huarong.deb >/dev/null'

share=$root/usr/share
desktop-file-validate "$share/applications/app.huarong.Huarong.desktop"
for file in icons/hicolor/scalable/apps/app.huarong.Huarong.svg metainfo/app.huarong.Huarong.metainfo.xml doc/huarong/copyright; do
    [[ -s $share/$file ]] || fail "The package lacks $file."
done
inside huarong licences | cmp - "$share/doc/huarong/licences.txt"

# The root gets the display's sockets and the data folder, and nothing else of this machine.
huarong=$scratch/huarong
cat >"$huarong" <<END
#!/bin/sh
exec unshare --mount sh -c 'for it in /tmp /dev /proc; do mount --rbind \$it "$root\$it"; done; exec chroot "$root" huarong "\$@"' sh "\$@"
END
chmod +x "$huarong"

launch play --board '1 2 3/4 0 5/7 8 6'
xdotool key Left Up
eventually has_result given,2
stop
echo "The package plays on X11."
"$(dirname "$0")/wayland.sh" "$huarong"

inside dpkg --purge huarong >/dev/null
[[ -z $(find "$root/usr" -iname '*huarong*') ]] || fail "Removing the package left files behind."
