#!/usr/bin/env bash
# Builds the site, checks its script, and plays it.
# Usage: web/test.sh PROGRAM [BROWSER...]. PROGRAM is a desktop build. A BROWSER is chromium, firefox or webkit.
set -euo pipefail
[[ $# -ge 1 ]] || { echo "Usage: web/test.sh PROGRAM [BROWSER...]" >&2 && exit 1; }
HUARONG=$(realpath "$1")
# shellcheck source=android/common.sh
source "$(dirname "$0")/../android/common.sh"
need node:nodejs npm
SITE=$(web/build.sh)
export HUARONG SITE

cd web
npm ls >/dev/null 2>&1 || npm ci --silent
cp "$target/web-parts/huarong.d.ts" page
npx tsc
npx eslint --max-warnings 0

browsers=("${@:2}")
for browser in "${browsers[@]:-chromium}"; do
    tests=(tests/core.test.js) display=()
    [[ $browser != chromium ]] || tests=(tests/*.test.js)
    [[ $browser != webkit ]] || display=(xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24')
    for test in "${tests[@]}"; do
        BROWSER=$browser "${display[@]}" node --test-reporter=spec "$test"
    done
done
