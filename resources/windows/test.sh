#!/usr/bin/env bash
# BUILD [CTEST OPTION...]: runs the tests under Wine, in a new prefix. Without options, the shared cases too.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$1
shift

WINEPREFIX=$(mktemp -d)
# Wine would otherwise offer to fetch Mono and Gecko.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
# Wine hands on Qt's variables only under these names. A window that is not on the screen finds no fonts by itself.
export WINEQT_QPA_FONTDIR='C:\fonts' WINEQT_FORCE_STDERR_LOGGING=1
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
wineserver --persistent
wineboot --init
mkdir "$WINEPREFIX/drive_c/fonts"
cp /usr/share/fonts/truetype/noto/NotoSans-{Regular,Bold}.ttf "$WINEPREFIX/drive_c/fonts"

ctest --test-dir "$folder" --output-on-failure --no-tests=error -j "$(nproc)" "$@"
if (($# == 0)) && [[ -x $root/../shared/check-cases ]]; then
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$folder/bin/podium-cli.exe" >"$WINEPREFIX/podium-cli"
    chmod +x "$WINEPREFIX/podium-cli"
    said=$(PODIUM_CLI=$WINEPREFIX/podium-cli "$root/../shared/check-cases") || true
    echo "$said"
    # One case must fail: its logo is an SVG, and Qt's reader for those is not built for Windows.
    [[ $said == corrections/svg-logo-in-html:*' passed, 1 failed' ]]
fi
