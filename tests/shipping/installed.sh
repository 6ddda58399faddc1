#!/usr/bin/env bash
# Uses Scurry as people get it: installed, packaged, and fetched by another project. Takes the build folder, which is
# hidden meanwhile. Everything that this compiles is unoptimised, to save time.
source "$(dirname "$0")/common.sh"
build=$argument
examples=$root/tests/extending

configure() { succeeds cmake -G Ninja -DCMAKE_BUILD_TYPE=None -S "$1" -B "$2" "${@:3}"; }
compile() { succeeds cmake --build "$1" --parallel "$(nproc)"; }
without_sdl() { PKG_CONFIG_LIBDIR=$scratch/nothing "$@"; }

# From a bundled game to an exported one, with the Scurry in this prefix.
journey() (
    echo "$2"
    scurry=$1/bin/scurry
    cd "$(mktemp -d -p "$scratch")"
    succeeds "$scurry" --version
    succeeds "$scurry" --help
    succeeds "$scurry" run sidescroller --headless --ticks 60 --screenshot title.png
    succeeds "$scurry" new burrow --template top-down
    succeeds "$scurry" test burrow
    succeeds "$scurry" export burrow
    unzip -q burrow-linux.zip -d unpacked
    rm -r burrow
    succeeds unpacked/burrow/burrow --headless --ticks 60 --watch "hero x(me)"
    says $'\n59\t'

    # The bundled games are the prefix's, not the checkout's.
    exits 1 "$scurry" run snake --headless --script nothing
    says "$1/share/scurry/games/snake"
    succeeds test -x "$1/share/scurry/assets/editor/vscode/pack.sh"
)

bakes() {
    succeeds "$1" "$examples/embedded/bake.hss"
    says $'oven heat = 180\ndone in 30 minutes'
    succeeds ldd "$1"
    never_says SDL
}

succeeds cmake --install "$build" --prefix "$scratch/first"
succeeds cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages"
mv "$build" "$build-hidden"
trap 'mv "$build-hidden" "$build"; rm -rf "$scratch"' EXIT

prefix="$scratch/moved prefix"
mv first "$prefix"
journey "$prefix" "Installed and moved"
exits 1 grep -rF -e "$root" -e "$scratch" "$prefix"/lib*/cmake
exits 1 grep -rEi '#include.*(pegtl|asmjit|json|SDL|toml|CLI/)' "$prefix/include"
succeeds desktop-file-validate "$prefix/share/applications/scurry.desktop"
succeeds groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/scurry.1"
says "scurry export GAME"
says "--headless"
never_says warning

completions() (
    source "$prefix/share/bash-completion/completions/scurry"
    COMP_WORDS=("$prefix/bin/scurry" "$@")
    COMP_CWORD=$#
    _scurry
    echo "${COMPREPLY[*]}"
)
holds "$(completions ex)" = export
holds "$(completions run --hea)" = --headless
holds "$(completions run sna)" = snake

dpkg-deb --extract packages/scurry_*.deb deb
succeeds dpkg-deb --field packages/scurry_*.deb Depends
says libsdl2
journey "$scratch/deb/usr" "The .deb"
mkdir tar
tar -xf packages/scurry-*.tar.gz -C tar --strip-components=1
succeeds diff -r tar deb/usr

echo "Outside projects"
cp -r "$examples/embedded" "$examples/player" .
without_sdl configure embedded embedded/build -DCMAKE_PREFIX_PATH="$prefix"
compile embedded/build
bakes embedded/build/kitchen

without_sdl exits 1 cmake -S player -B refused -DCMAKE_PREFIX_PATH="$prefix"
says sdl2
configure player player/build -DCMAKE_PREFIX_PATH="$prefix"
compile player/build
succeeds player/build/flood test player/game
succeeds player/build/flood builtins flood
says "flood(depth)"
exits 1 "$prefix/bin/scurry" check player/game
succeeds player/build/flood export player/game
unzip -q game-linux.zip
succeeds game/game --headless
says "snap(33) = 40"

succeeds "$prefix/bin/scurry" new native --native
configure native native/build
compile native/build
succeeds ctest --test-dir native/build --no-tests=error

# A repository of the files as they are now, committed or not.
git init -q repository
cp -r "$root"/{CMakeLists.txt,LICENSE,README.md,.gitattributes,assets,docs,games,lang,runtime} repository
git -C repository add -A
git -C repository -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm Scurry
without_sdl configure "$examples/fetched" fetched -DSCURRY_URL="file://$scratch/repository" \
    -DSCURRY_COMMIT="$(git -C repository rev-parse HEAD)"
compile fetched
bakes fetched/kitchen

configure "$examples/fetched" fetched -DSCURRY_RUNTIME=ON -DSCURRY_INSTALL=ON
compile fetched
succeeds fetched/flood test player/game
succeeds cmake --install fetched --prefix "$scratch/from-git"
rm -rf fetched
journey "$scratch/from-git" "Built from a git URL"
