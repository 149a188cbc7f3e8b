#!/usr/bin/env bash
# The work of ./dev windows [test [option for ctest…]], which has installed the packages.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
build=$root/build/windows
cache=${XDG_CACHE_HOME:-$HOME/.cache}/echelon/windows

# Usage: build_echelon [option for cmake…]
build_echelon() {
    "$here/libraries.sh" "$cache"
    # GNU ld takes most of a minute for each test program. MinGW looks for lld only where -B says.
    mkdir -p "$cache/linker"
    ln -sf "$(command -v ld.lld)" "$cache/linker"
    local host
    host=/usr/lib/$(gcc -print-multiarch)/cmake
    export CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING --toolchain "$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
        -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=lld -B$cache/linker" \
        -DCMAKE_FIND_ROOT_PATH="$cache/prefix" -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host" -DQt6LinguistTools_DIR="$host/Qt6LinguistTools" "$@"
    cmake --build "$build" --parallel "$(nproc)" -- -k 0
    if grep -l __cxa_thread_atexit "$build"/bin/*.exe >&2; then
        echo "MinGW runs the destructor of a thread_local on freed memory. Use QThreadStorage." >&2
        exit 1
    fi
}

package() {
    build_echelon -DBUILD_TESTING=OFF
    cd "$build" && cpack
}

run_tests() {
    build_echelon -DBUILD_TESTING=ON -DECHELON_NATIVE_CLI="$ECHELON_NATIVE_CLI"
    export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= LC_ALL=C.UTF-8
    export WINEPATH=Z:$cache/prefix/bin
    # Wine hides QT_ variables unless they begin with WINE.
    export WINEQT_FORCE_STDERR_LOGGING=1 WINEQT_QPA_FONTDIR=Z:$build/fonts
    mkdir -p "$WINEPREFIX" "$build/fonts"
    # The offscreen platform has no fonts of its own, and takes the first family that it is given.
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$build/fonts"
    trap 'wineserver -k || true' EXIT
    # Wine's services must start outside ctest, which would wait for them to end.
    local status=0 bound=()
    # A test needs a folder that it may not write in, and no permission binds root.
    ((EUID)) || bound=(setpriv --bounding-set=-dac_override)
    "${bound[@]}" xvfb-run -a sh -c 'wineserver -p && wineboot >/dev/null 2>&1 && ctest "$@"' sh \
        --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error --timeout 900 "$@" || status=$?
    echo "Skipped:"
    echo "  bridge_mod: it runs the bridge in Java, which Wine lacks."
    sed -n 's/^SKIP *: echelon::test::/  /p' "$build/Testing/Temporary/LastTest.log" | sort -u
    return $status
}

case ${1:-} in
'') package ;;
test) run_tests "${@:2}" ;;
*)
    echo "Usage: ./dev windows [test [OPTION…]]" >&2
    exit 2
    ;;
esac
