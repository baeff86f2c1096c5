#!/usr/bin/env bash
# Cross-builds Qt and the small libraries into PODIUM_WINDOWS_PREFIX, from Debian's source packages.
# A library that is there already is left alone.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$PODIUM_WINDOWS_PREFIX
work=$prefix/work

# With lists of its own, made from the machine's, so that the machine's apt is not changed.
apt_for_sources() {
    apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)" "$@"
}

unpack() {
    if [[ ! -d $work/lists ]]; then
        mkdir -p "$work/lists/partial"
        # shellcheck disable=SC2016 # apt fills these in
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Created-By: Packages' 'Origin: Debian' | sort -u >"$work/sources.list"
        apt_for_sources update
    fi
    (cd "$work" && apt_for_sources source --download-only "$1" && dpkg-source --no-check -x "$1"_*.dsc "$1") >/dev/null
}

# PACKAGE OPTION... Its licence is copied last, and so also says that it is done. To build it again, delete that.
cross_build() {
    local package=$1
    [[ ! -f $prefix/licences/$package.txt ]] || return 0
    echo "Building $package for Windows"
    [[ -d $work/$package ]] || unpack "$package"
    cmake -S "$work/$package" -B "$work/$package-build" -G Ninja --toolchain "$here/toolchain.cmake" \
        --log-level=WARNING -Wno-dev -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=$prefix" \
        -DBUILD_SHARED_LIBS=ON "${@:2}" >/dev/null
    cmake --build "$work/$package-build" --parallel "$(nproc)"
    cmake --install "$work/$package-build" >/dev/null
    install -D -m 644 "$work/$package/debian/copyright" "$prefix/licences/$package.txt"
}

# Qt is optimised only lightly, to shorten its build.
# Debian strips wintab and SQLite from Qt's source, so tablets and SQL must be off.
cross_build qt6-base -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_opengl=no \
    -DFEATURE_{sql,dbus,network,xml,tabletevent,vulkan,pkg_config,system_zlib}=OFF \
    "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG"
cross_build libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
cross_build uchardet -DBUILD_{BINARY,STATIC}=OFF
cross_build utf8proc
cross_build libxlsxwriter -DUSE_NO_MD5=ON
rm -rf "$work"

# These are only headers, but lie beside those of the machine's own C library.
ln -sfn /usr/include/boost /usr/include/tl "$prefix/include"
