#!/usr/bin/env bash
# Edits and profiles a bundled game through `scurry run`, in a real window.
# Usage: commands.sh PATH/TO/scurry SCENARIO
# shellcheck disable=SC2016 # The dollars in single quotes are awk's.
set -u
scurry=$(realpath "$1")
cd "$(dirname "$0")" || exit 2
source ../platform/desktop.sh

cp -r ../../games/sidescroller ../../games/common "$scratch"
cd "$scratch" || exit 2

# Prints the least y that the hero reaches in a jump.
top_of_jump() {
    local since
    since=$(watched 1)
    xdotool keydown space
    eventually ever_watched "\$1 > $since && \$3 < $y"
    xdotool keyup space
    eventually watching "\$3 == $y"
    sed '$d' out | awk -v top="$y" "\$1 > $since && \$3 < top { top = \$3 } END { print top }"
}

gravity_and_map() {
    play sidescroller --watch 'hero pixel x(me), hero pixel y(me), current map == map:meadow, hero-vx, gravity, read map block(0, 0)'
    eventually watching '$1 > 60'
    xdotool key Return
    eventually watching '$4 == 1'
    let_ticks_pass 90
    x=$(watched 2)
    xdotool keydown Right
    eventually watching "\$2 > $x"
    xdotool keyup Right
    let_ticks_pass 90
    x=$(watched 2)
    y=$(watched 3)
    (($(top_of_jump) < y - 40)) || fail "the hero does not jump as usual"

    sed -i 's/22, gravity/88, gravity/' sidescroller/scripts/hero.hss
    eventually watching '$6 == 88'
    watching "\$2 == $x && \$3 == $y" || fail "the script's reload moved the hero"
    (($(top_of_jump) > y - 20)) || fail "the new gravity does not apply"

    # The first layer becomes all one tile.
    before=$(picture %k)
    sed -i '0,/<\/data>/{/^[0-9,]*$/s/[0-9]\+/18/g}' sidescroller/maps/meadow.tmx
    eventually watching '$7 == 17'
    watching "\$2 == $x && \$3 == $y" || fail "the map's reload moved the hero"
    eventually has_other_colours "$before"
    close_window
    ends_with 0
}

has_other_colours() { [ "$(picture %k)" != "$1" ]; }

profile() {
    play sidescroller --profile --watch gravity
    eventually watching '$1 > 20'
    sed -i 's/22, gravity/88, gravity/' sidescroller/scripts/hero.hss
    eventually watching '$2 == 88'
    close_window
    ends_with 0
    complained ' 1  show title$' || fail "there is no report"
    grep -q '"name":"new game"' profile.speedscope.json || fail "there is no file"

    "$scurry" run sidescroller --headless --ticks 5 --profile "named.json" 2>err || fail "it failed headless"
    complained '^Profile of 5 ticks' && test -s named.json || fail "there is no headless profile"
    "$scurry" run sidescroller --headless --profile sidescroller/scripts/hero.hss 2>err && fail "it took a script's name"
    grep -q gravity sidescroller/scripts/hero.hss || fail "it overwrote a script"
    "$scurry" run sidescroller --headless --ticks 5 --profile named.json/in.json 2>err && fail "it wrote inside a file"
    complained "cannot write 'named.json/in.json'" || fail "the error does not name the file"
}

"$2"
