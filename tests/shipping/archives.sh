#!/usr/bin/env bash
# Playing a zipped game, which must stay inside its archive. Takes the program.
source "$(dirname "$0")/common.sh"
scurry=$argument

pack() {
    rm -f "$scratch/g.zip"
    zip -qr --symlinks "$scratch/g.zip" "$@"
}
play() { "$scurry" run g.zip --headless; }

# Adds an entry that `zip` would not write.
add_entry() {
    python3 -c 'import sys, zipfile
with zipfile.ZipFile("g.zip", "a") as archive: archive.writestr(sys.argv[1], sys.argv[2])' "$@"
}

(cd "$root/games" && pack snake common)
succeeds "$scurry" test g.zip

write common/words.hss 'script, greet, begin, trace("hello"), end'
write "café/Scripts/Main.hss" 'include, ..\..\common\Words.hss' 'plotscript, main, begin, greet, end'
pack café common
add_entry __MACOSX/game.toml junk
succeeds play
says hello

write flat/scripts/main.hss 'plotscript, main, begin, trace("flat"), trace value(1 / hero x(me)), end'
(cd flat && pack .)
exits 1 play
says "g.zip/scripts/main.hss:1:"
rm g.zip
add_entry 'windows\scripts\main.hss' 'plotscript, main, begin, trace("backslashes"), end'
succeeds play
says backslashes

# Each of these games works as a folder. The file outside is where unpacking the archive would find it.
stays_inside() {
    succeeds "$scurry" check game
    pack game
    exits 1 play
    says "$1"
    never_says hello
    rm -r game
}
for path in ../../common/words.hss "$scratch/common/words.hss"; do
    write game/scripts/main.hss "include, \"$path\"" 'plotscript, main, begin, greet, end'
    stays_inside words.hss
done
write game/scripts/main.hss 'include, words.hss' 'plotscript, main, begin, greet, end'
ln -s ../../common/words.hss game/scripts/
stays_inside "it is a link"
write game/scripts/main.hss 'include, folder/words.hss' 'plotscript, main, begin, greet, end'
ln -s ../../common game/scripts/folder
stays_inside words.hss
succeeds "$scurry" new game
mv game/tilesets common
sed -i 's#"\.\./tilesets#"../../common/tilesets#' game/maps/*.tmx
stays_inside ../../common/tilesets

for name in ../escape.hss /escape.hss; do
    pack flat
    add_entry $name ""
    exits 1 play
    says "'$name' lies outside it"
done

pack common
exits 1 play
says "holds no game.toml"
pack flat café
exits 1 play
says "more than one game"
write g.zip "not an archive"
exits 1 play
says "cannot open the archive 'g.zip'"
pack -0 flat
sed -i 's/"flat"/"flap"/' g.zip
exits 1 play
says damaged
