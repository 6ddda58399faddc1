#!/usr/bin/env bash
# `scurry new`. Takes the program.
source "$(dirname "$0")/common.sh"
scurry=$argument

for style in platformer top-down; do
    succeeds "$scurry" new "my café/$style" --template $style
    succeeds diff -r -x .gitignore "my café/$style" "$root/assets/templates/$style"
    holds -f "my café/$style/.gitignore"
    succeeds "$scurry" test "my café/$style"
    if command -v tmxrasterizer >/dev/null; then
        for map in "my café/$style"/maps/*.tmx; do
            QT_QPA_PLATFORM=offscreen succeeds tmxrasterizer "$map" map.png
        done
    fi
done

# One file in the way stops everything, even if it is a link to nowhere or stands where a folder should.
write taken/scripts/main.hss mine
mkdir linked blocked
ln -s ../target linked/game.toml
touch blocked/maps
before=$(find . | sort)
for folder in taken linked blocked taken/scripts/main.hss; do
    exits 1 "$scurry" new $folder
    says "is already there"
done
holds "$(find . | sort)" = "$before"
holds "$(<taken/scripts/main.hss)" = mine

# Other files are no obstacle.
write beside/notes.txt mine
(cd beside && succeeds "$scurry" new . --native)
holds -f beside/notes.txt -a -f beside/native/main.cpp
succeeds "$scurry" test beside

# The commands that it suggests can be pasted.
succeeds "$scurry" new 'cash$in;pocket'
says "scurry run 'cash\$in;pocket'"

exits 2 "$scurry" new other --template racing
says top-down
exits 2 "$scurry" new ""
