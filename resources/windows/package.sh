#!/usr/bin/env bash
# BUILD: makes the ZIP and the installer in that folder, from the programs that were built there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$1"
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' CMakeCache.txt)
name=podium-$version-win64

rm -rf staged podium-*-win64.*
cmake --install . --prefix "staged/$name" --strip >/dev/null
find staged -name '*.dll' -exec x86_64-w64-mingw32-strip --strip-unneeded {} +
(cd staged && cmake -E tar cf "../$name.zip" --format=zip "$name")

# Each folder after its files.
find "staged/$name" -mindepth 1 -depth -printf '%y %P\n' |
    sed -E 's|/|\\|g; s|^f (.*)|Delete "$INSTDIR\\\1"|; s|^d (.*)|RMDir "$INSTDIR\\\1"|' >removals.nsh
makensis -V2 -INPUTCHARSET UTF8 "-DVERSION=$version" "-DOUTPUT=$PWD/$name.exe" "-DICON=$PWD/resources/packaging/podium.ico" \
    "-DSTAGED=$PWD/staged/$name" "-DREMOVALS=$PWD/removals.nsh" "$here/installer.nsi"
ls "$PWD/$name".{zip,exe}
