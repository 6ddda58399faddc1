#!/usr/bin/env bash
# Plays in a real window, with real key and mouse events.
# Usage: window.sh PATH/TO/scurry SCENARIO
# shellcheck disable=SC2016 # The dollars in single quotes are awk's.
set -u
scurry=$(realpath "$1")
cd "$(dirname "$0")" || exit 2
source ./desktop.sh

error_red='#ff6b6b'
hero_position='hero pixel x(me), hero pixel y(me)'

runs_and_jumps() {
    local x y before since
    x=$(watched 2)
    before=$(picture %#)
    xdotool keydown Right
    eventually watching "\$2 > $x"
    xdotool keyup Right

    y=$(watched 3)
    since=$(watched 1)
    xdotool keydown space
    eventually ever_watched "\$1 > $since && \$3 < $y - 10"
    xdotool keyup space
    eventually watching "\$3 >= $y"
    [ "$(picture %#)" != "$before" ] || fail "the picture did not change"
    close_window
    ends_with 0
}

jump() {
    play scripts/jump.hss --watch "$hero_position"
    eventually watching '$1 > 1 && $3 == 160'
    runs_and_jumps
}

sidescroller() {
    play ../../games/sidescroller --watch "$hero_position, current map == map:meadow"
    eventually watching '$1 > 60'
    xdotool key Return
    eventually watching '$4 == 1'
    let_ticks_pass 90
    runs_and_jumps
}

# The script fills the screen with green, apart from a red pixel at (1, 1).
scaling() {
    play scripts/backdrop.hss --scale 2
    eventually has_size 640x400
    eventually box_is red 2x2+3+3

    xdotool windowsize "$window" 1000 700
    eventually box_is lime 960x600+21+51
    eventually box_is red 3x3+24+54

    xdotool key F11
    eventually has_size 1280x800
    eventually box_is red 4x4+5+5
    xdotool key alt+Return
    eventually has_size 1000x700

    xdotool windowsize "$window" 160 160
    eventually box_is lime 160x100+1+31
}

mouse() {
    play scripts/backdrop.hss --watch 'mouse pixel x, mouse pixel y, mouse click(right button), mouse wheel'
    xdotool windowsize "$window" 1000 700
    eventually box_is lime 960x600+21+51
    xdotool mousemove --window "$window" 52 112
    eventually watching '$2 == 10 && $3 == 20'
    xdotool click 3 click 4
    eventually ever_watched '$4 == 1'
    eventually ever_watched '$5 == 1'
    xdotool mousemove --window "$window" 999 3
    eventually watching '$2 == 319 && $3 == 0'

    # The script puts the mouse at (100, 50), so a nudge of one game pixel starts from there.
    xdotool key p
    eventually watching '$2 == 100 && $3 == 50'
    let_ticks_pass 1
    xdotool mousemove_relative 3 0
    eventually watching '$2 == 101 && $3 == 50'
}

typing() {
    play scripts/typing.hss
    eventually printed ready
    xdotool type 'Hi, 5!'
    eventually printed '^Hi, 5!$'
}

focus() {
    play scripts/jump.hss --watch 'key is pressed(key:right)'
    xdotool keydown Right
    eventually watching '$2 == 1'
    xdotool windowminimize "$window"
    eventually watching '$2 == 0'
    let_ticks_pass 5
}

# Answers the error screen once the script has printed this line, and so is at its next error.
answer() {
    eventually printed "$1"
    eventually shows $error_red
    xdotool key "$2"
}

errors() {
    play scripts/errors.hss
    answer 'round 1' Return
    complained 'errors.hss:3:.*error' || fail "the error is not on stderr"
    printed 'round 3' && fail "continuing also ignored the error"
    answer 'round 2' i
    answer 'round 4' Escape
    ends_with 1
    printed 'not reached' && fail "the game went on after quitting"
    return 0
}

release() {
    play scripts/errors.hss --release
    eventually printed 'round 4'
    complained 'errors.hss:3:.*error' || fail "the error is not on stderr"
}

endless() {
    play scripts/endless.hss --time-limit 0
    eventually shows $error_red
    xdotool key F11
    eventually has_size 1280x800
    close_window
    eventually has_ended
}

time_limit() {
    play scripts/endless.hss --time-limit 0.5
    eventually complained 'endless.hss:4:.*time limit'
    eventually shows $error_red
    xdotool key Escape
    ends_with 1
}

options() {
    printf '2 right\n9 right space\n' >"$scratch/input"
    local run=(scripts/jump.hss --ticks 15 --input "$scratch/input" --watch "$hero_position")
    "$scurry" run "${run[@]}" --headless --screenshot "$scratch/headless.png" >"$scratch/expected"
    start_desktop
    for speed in '' --fast; do
        "$scurry" run "${run[@]}" $speed --screenshot "$scratch/window.png" >"$scratch/out" || fail "exit status $?"
        cmp "$scratch/expected" "$scratch/out" || fail "the window and --headless differ"
        cmp "$scratch/headless.png" "$scratch/window.png" || fail "the screenshots differ"
        rm "$scratch/window.png"
    done
    ever_watched '$2 > 100 && $3 < 160' || fail "the input file did nothing"
}

no_display() {
    env -u DISPLAY SDL_VIDEODRIVER=x11 "$scurry" run scripts/jump.hss >"$scratch/out" 2>"$scratch/err" &&
        fail "it ran"
    complained 'add --headless' || fail "it gave no advice"
}

"$2"
