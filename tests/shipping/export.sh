#!/usr/bin/env bash
# `scurry export`, and the game that it writes. Takes the program.
source "$(dirname "$0")/common.sh"
scurry=$argument

write common/words.hss 'script, greet, begin, trace("hello"), end'
write "my game/scripts/main.hss" 'include, ../../common/words.hss' \
    'plotscript, main, begin, greet, trace value(save slot used(1)), save in slot(1), end'
write "my game/LICENSE" "All mine."
write "my game/diary.txt" "Not for players."
succeeds "$scurry" export "my game"
says "Including $scratch/common/words.hss"
if command -v dpkg-query >/dev/null; then
    never_says "no licence notice"
fi

unzip -q "my game-linux.zip" -d first
rm -r "my game" common
succeeds unzip -Z1 "first/my game/game-data/game.zip"
never_says diary
holds -f "first/my game/LICENSE"
succeeds cat "first/my game/licenses/scurry.txt"
says "MIT License"
says PEGTL
if command -v dpkg-query >/dev/null; then
    holds -s "first/my game/licenses/libsdl2.txt" -a -s "first/my game/licenses/common-licenses/LGPL-2.1"
fi

# It can be moved and linked to, and keeps its saves.
succeeds "first/my game/my game" --headless
says hello
says "save slot used(1) = 0"
mv "first/my game" "odd: name"
ln -s "odd: name/my game" shortcut
succeeds ./shortcut --headless
says "save slot used(1) = 1"

# Its own libraries are enough: the loader needs no others but the C library's.
mv "odd: name" game
needed=$(LD_LIBRARY_PATH=game/game-data/lib ldd game/game-data/player | grep ' => ' | grep -v ' => game/' || true)
output=$(grep -Ev '^\s*lib(c|m|dl|pthread|rt|resolv|mvec)\.so' <<<"$needed" || true)
holds -z "$output"

# A library of the computer's that lacks what the player needs is passed over. An empty one stands in for that.
if command -v cc >/dev/null; then
    mkdir old
    cc -shared -x c /dev/null -o old/libSDL2_mixer-2.0.so.0
    sed -i "s#^system=#&$scratch/old:#" "game/my game"
    succeeds "game/my game" --headless
    says hello
fi

write broken/scripts/main.hss 'plotscript, main, begin, oops, end'
exits 1 "$scurry" export broken
says main.hss:1:
write common/elsewhere.hss ''
write rooted/scripts/main.hss "include, \"$scratch/common/elsewhere.hss\""
exits 1 "$scurry" export rooted
says "by its full path"
holds ! -e broken-linux.zip -a ! -e rooted-linux.zip
exits 1 "$scurry" export common/elsewhere.hss
says "not a game folder"
exits 2 "$scurry" export snake --output snake.tar
