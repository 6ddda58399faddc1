#!/usr/bin/env bash
# Builds Scurry into build/scurry, first installing the libraries that it needs on Debian and Ubuntu.
set -euo pipefail

usage() {
    cat <<EOF
usage: ./build.sh COMMAND

  play [GAME [OPTION...]]  Build the engine and play a game, by default the bundled ones
  test [CTEST OPTION...]   Build everything and run the tests
  install PACKAGE...       Install those of these Debian packages that are missing

SCURRY_PRESET chooses another preset of CMakePresets.json, and CMAKE_BUILD_PARALLEL_LEVEL the number of compilers.
EOF
}

play_packages=(ninja-build pkg-config libasmjit-dev libcli11-dev libfmt-dev libgif-dev libicu-dev libpng-dev
               libpugixml-dev libsdl2-dev libsdl2-mixer-dev libsndfile1-dev libssl-dev libtomlplusplus-dev libzip-dev
               libzstd-dev nlohmann-json3-dev tao-pegtl-dev zlib1g-dev)
test_packages=(catch2 imagemagick libbenchmark-dev liblua5.4-dev lua5.4 luajit neovim openbox python3 tiled
               time unzip x11-apps xauth xdotool xvfb zip)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# A package also counts as installed if another has taken over its name.
is_installed() {
    grep -qxF -- "$1" <<<"$installed"
}

install_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. Scurry needs your system's packages for:"
        echo "  $*"
        return
    fi
    local installed package missing=() sudo=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' | sed -n 's/^installed //p' |
                tr ',' '\n' | awk '{ print $1 }')
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq || echo "Some package lists could not be updated. Trying with those at hand." >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# One compiler for each processor, as far as there is a gigabyte of memory for each.
job_count() {
    local jobs gigabytes
    jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    gigabytes=$(awk '/^MemAvailable/ { print int($2 / 1048576) }' /proc/meminfo 2>/dev/null || true)
    gigabytes=${gigabytes:-$jobs}
    echo $((gigabytes >= jobs ? jobs : gigabytes > 0 ? gigabytes : 1))
}

build() {
    command -v cmake >/dev/null || { echo "Scurry needs CMake 4.4, and GCC 16 or Clang 22. Install them first." >&2; exit 1; }
    cmake -S "$root" --preset "${SCURRY_PRESET:-$1}" --log-level=WARNING
    cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}" --target "$2"
}

command=${1:-}
shift || true
case $command in
play)
    install_packages "${play_packages[@]}"
    build play scurry
    if (($# > 0)); then
        exec "$root/build/scurry" run "$@"
    elif [[ -d $root/games/launcher ]]; then
        exec "$root/build/scurry"
    fi
    exec "$root/build/scurry" run sidescroller
    ;;
test)
    install_packages "${play_packages[@]}" "${test_packages[@]}"
    build test all
    exec ctest --test-dir "$root/build" --output-on-failure --parallel "$(job_count)" "$@"
    ;;
install) install_packages "$@" ;;
help | -h | --help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
