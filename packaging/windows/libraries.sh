#!/usr/bin/env bash
# Usage: libraries.sh CACHE
# Builds Echelon's libraries for Windows from Debian's sources, into CACHE/prefix. A run that was
# stopped goes on where it was, and a library is built again only when its options change.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=$1
prefix=$cache/prefix

# Apt gets a private list of sources, made from the machine's own, so that the system's stays as it is.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Usage: fetch PACKAGE
fetch() {
    [[ ! -d $cache/source/$1 ]] || return 0
    mkdir -p "$cache/apt/lists/partial" "$cache/source" "$cache/download/$1"
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' |
        sort -u >"$cache/apt/sources.list"
    apt_sources update
    (cd "$cache/download/$1" && rm -rf ./* && apt_sources source --download-only "$1" &&
        dpkg-source --no-check --extract ./*.dsc unpacked >/dev/null && mv unpacked "$cache/source/$1")
}

# Usage: library PACKAGE FOLDER [option for cmake…]
library() {
    local build=$cache/build/$1 recipe
    recipe=$(printf '%s\n' "${@:3}" | sort)
    [[ ! -f $build/installed || $(<"$build/installed") != "$recipe" ]] || return 0
    echo "Building $1 for Windows" >&2
    cmake -S "$2" -B "$build" -G Ninja --log-level=WARNING -Wno-dev --toolchain "$cache/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" "${@:3}"
    cmake --build "$build" --parallel "$(nproc)"
    cmake --install "$build" --strip >/dev/null
    echo "$recipe" >"$build/installed"
}

qt() {
    local unused=(
        network sql dbus printsupport xml vulkan pkg_config system_zlib
        calendarwidget columnview commandlinkbutton datetimeedit dial errormessage fontcombobox fontdialog
        lcdnumber mdiarea splashscreen toolbox wizard textodfwriter gif tuiotouch
        direct2d1_1 # A second platform plugin. The first needs direct2d itself.
        tabletevent # Debian's source lacks wintab.h.
    )
    unused=("${unused[@]/#/-DFEATURE_}")
    fetch qt6-base
    # MinGW frees a thread_local before it runs its destructor. Qt keeps the stack of its regular
    # expressions' JIT in one, and so would crash when a thread that has used them ends.
    library qt6-base "$cache/source/qt6-base" "${unused[@]/%/=OFF}" -DINPUT_opengl=no -DFEATURE_optimize_size=ON \
        -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT \
        -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_PCH=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake"
}

small_libraries() {
    fetch expat
    # Debian's patches expect this macro to have a value, as it has under Autotools.
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$cache/source/expat/expat/expat_config.h.cmake"
    library expat "$cache/source/expat/expat" -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
    fetch libzip
    library libzip "$cache/source/libzip" -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    fetch libwebp
    library libwebp "$cache/source/libwebp" -DBUILD_SHARED_LIBS=ON \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
    # One C file, with no CMake project. It is under the LGPL, so it must be a DLL.
    fetch libcsv
    if [[ ! -f $prefix/include/csv.h ]]; then
        x86_64-w64-mingw32-gcc-posix -O2 -s -shared -I "$cache/source/libcsv" "$cache/source/libcsv/libcsv.c" \
            -o "$prefix/bin/libcsv.dll" -Wl,--out-implib,"$prefix/lib/libcsv.dll.a"
        cp "$cache/source/libcsv/csv.h" "$prefix/include"
    fi
}

# Copied, so that the rest of /usr/include stays off the search path.
header_libraries() {
    mkdir -p "$prefix/share/cmake"
    cp -rp /usr/include/{CLI,nlohmann} "$prefix/include"
    cp -rp /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
}

licences() {
    local folder=$prefix/licences package
    mkdir -p "$folder"
    cp "$here/licences.txt" "$folder/README.txt"
    cp /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-2,GPL-3,LGPL-2.1,LGPL-3} "$folder"
    for package in qt6-base expat libzip libwebp libcsv; do
        cp "$cache/source/$package/debian/copyright" "$folder/$package.txt"
        echo "$package=$(dpkg-parsechangelog -l "$cache/source/$package/debian/changelog" -S Version)"
    done >>"$folder/README.txt"
    for package in qt6-translations-l10n libcli11-dev nlohmann-json3-dev libz-mingw-w64 gcc-mingw-w64-base \
        mingw-w64-common nsis-common; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
        dpkg-query -W -f '${source:Package}=${source:Version}\n' "$package"
    done >>"$folder/README.txt"
}

# What Debian has ready for the programs to load.
runtime_files() {
    mkdir -p "$prefix/translations"
    cp /usr/share/qt6/translations/qtbase_*.qm "$prefix/translations"
    local name
    for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
        x86_64-w64-mingw32-strip -o "$prefix/bin/$name.dll" "$(x86_64-w64-mingw32-g++-posix -print-file-name="$name.dll")"
    done
}

mkdir -p "$cache"
# The builds read a copy, which outlives this checkout.
cmp -s "$here/toolchain.cmake" "$cache/toolchain.cmake" || cp "$here/toolchain.cmake" "$cache"
qt
small_libraries
header_libraries
runtime_files
licences
