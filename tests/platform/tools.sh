#!/usr/bin/env bash
# Works the author's tools in a real window, with real key and mouse events.
# Usage: tools.sh PATH/TO/scurry SCENARIO
# shellcheck disable=SC2016 # The dollars in single quotes are awk's.
set -u
scurry=$(realpath "$1")
cd "$(dirname "$0")" || exit 2
source ./desktop.sh

error_red='#ff6b6b'
raised='#2c2844' # The help, and the console's prompt.
bar_blue='#73d7ff'
watches='distance, function keys, frames'

folder="$scratch/my game"
script=$folder/scripts/main.hss
mkdir -p "$folder/scripts"
cp scripts/runner.hss "$script"
echo 'ticks_per_second = 60' >"$folder/game.toml"

start() {
    play "$folder" --scale 2 --watch "$watches" "$@"
    eventually watching '$1 > 5'
}

hides() { ! shows "$1"; }
reloads() { [ "$(grep -c '^Reloaded' "$scratch/err")" = "$1" ]; }

pause() {
    xdotool key F5
    eventually shows $bar_blue
}

open_console() {
    xdotool key F10
    eventually shows $raised
}

close_console() {
    xdotool key Escape
    eventually hides $raised
}

enter() {
    xdotool type --delay 1 -- "$1"
    xdotool key Return
}

# Sets $answer to the value of an expression. --watch is silent while the game is paused or playing ticks again.
questions=0
ask() {
    open_console
    enter "trace value($1, $((++questions)))"
    eventually printed ", $questions = $questions\$"
    answer=$(sed -n "s/.* = \(.*\), $questions = $questions\$/\1/p" "$scratch/out")
    close_console
}

is() {
    ask "$1"
    [ "$answer" = "$2" ] || fail "$1 is $answer, not $2"
}

run_right() {
    xdotool keydown Right
    eventually watching "\$2 > $(watched 2) + $1"
    xdotool keyup Right
    let_ticks_pass 5
}

# The key makes the colour appear, and then go.
toggles() {
    hides "$2" || fail "$2 shows before $1"
    xdotool key "$1"
    eventually shows "$2"
    xdotool key "$1"
    eventually hides "$2"
}

marks_hero() { [ "$(picture %@ -crop 100x100+0+0 +repage -fill black +opaque '#ffcd75' -bordercolor black -border 1)" = 40x40+1+1 ]; }

overlays() {
    start --screenshot "$scratch/last.png"
    open_console
    enter 'write pass block(3, 3, 15), write zone(7, 5, 5, true)'
    enter 'write pass block(9, 3, north wall), write zone(zone:one way exit, 9, 3, true)'
    close_console
    toggles F1 $raised
    toggles F2 '#ff385c'
    toggles F2 '#4cff7a'
    toggles F3 '#ffd93d'
    toggles F4 '#ffee33'
    toggles F9 $bar_blue
    xdotool key shift+F10
    eventually hides '#ffcd75'

    # A box on the map's pixels 200 to 210 is exactly there at twice the size, and a click finds the slice under it.
    xdotool key F4
    eventually box_is '#ffee33' 20x20+403+201
    xdotool key F9 mousemove --window "$window" 20 20 click 1
    eventually marks_hero
    let_ticks_pass 2
    watching '$3 == 0' || fail "the game saw a tool's key"

    xdotool key F2 F3
    close_window
    ends_with 0
    [ "$(convert "$scratch/last.png" -unique-colors txt: | grep -ci 'ff385c\|ffee33')" = 0 ] ||
        fail "an overlay is in the screenshot"
}

console() {
    start
    open_console
    enter 'distance := 6 * 7'
    eventually watching '$2 == 42'
    xdotool key Up Home Right Right Right Right Right Right Right Right Right Delete
    enter +
    eventually watching '$2 == 84'
    xdotool type 'dista'
    xdotool key Tab
    enter ' := 5, wait(3), trace("waited")'
    eventually printed '^waited$'
    eventually watching '$2 == 5'
    hides $error_red || fail "an error shows too soon"
    enter 'no such thing'
    eventually shows $error_red
    enter ':clear'
    eventually hides $error_red

    # A watch changes nothing, and the game gets no keys while the console is open.
    enter ':watch distance += 1'
    xdotool key Right e o
    let_ticks_pass 10
    watching '$2 == 5' || fail "the game has changed"
    close_console
    run_right 1
    close_window
    ends_with 0
}

rewind() {
    start
    run_right 10
    pause
    ask distance
    local distance=$answer
    ask frames
    local frames=$answer
    xdotool key F6 F6 F6 F7
    is frames $((frames - 2))

    # Holding the key goes back to the start, where the bar is empty.
    xdotool keydown F6
    eventually hides $bar_blue
    xdotool keyup F6
    is frames 0

    # The same input takes the block twice as far at twice the pace, and then the game pauses.
    sed -i 's/(1, pace)/(2, pace)/' "$script"
    eventually reloads 1
    xdotool key shift+F7
    until ask frames && [ "$answer" = "$frames" ]; do ((SECONDS < 120)) || fail "it stopped at $answer"; done
    is distance $((2 * distance))
    xdotool key F7 F7 F7
    is frames $((frames + 3))

    # Live input takes the place of what was recorded.
    xdotool mousemove --window "$window" 4 383 click 1
    is frames 0
    xdotool key F5
    eventually watching "\$1 > $frames + 5"
    watching '$2 == 0' || fail "the recorded input played"
}

reload() {
    start
    run_right 3
    local distance
    distance=$(watched 2)
    sed -i 's/(1, pace)/(1000, pace)/' "$script"
    eventually reloads 1
    run_right 1
    watching "\$2 % 1000 == $distance % 1000 && \$2 > 1000" || fail "the edit did not apply where the block was"

    sed -i 's/frames += 1/frames += oops/' "$script"
    eventually shows $error_red
    complained 'main.hss:18:.*oops' || fail "the error is not on stderr"
    let_ticks_pass 5
    pause
    sed -i 's/+= oops/+= 1/' "$script"
    eventually hides $error_red
    ask distance
    distance=$answer

    # The script that is waiting has gone, so only a replay can use this edit.
    sed -i 's/plotscript, main/plotscript, new game/; s/distance += pace/distance -= pace/; s/(1000, pace)/(1, pace)/' "$script"
    eventually shows $error_red
    xdotool key F8
    eventually complained '^Replayed'
    eventually hides $error_red
    is distance $((-(distance / 1000 + distance % 1000)))
}

recovery() {
    start --time-limit 2
    xdotool key e
    eventually shows $error_red
    sed -i 's|100 / divisor|100 + divisor|' "$script"
    eventually reloads 1
    eventually hides $error_red
    xdotool key shift+F7
    eventually printed 'divisor = 100$'
    is divisor 0

    # After the time limit too, the tick is played again on the mended code.
    xdotool key F5
    let_ticks_pass 5
    xdotool key l
    eventually complained 'time limit'
    xdotool key F6
    eventually hides $error_red
    sed -i 's/(true, endless)/(false, endless)/' "$script"
    eventually reloads 2
    xdotool key shift+F7
    eventually printed '^escaped$'
}

game_over() {
    start
    xdotool key e
    eventually shows $error_red
    xdotool key Return
    eventually printed 'divisor = 0'
    xdotool key o
    eventually shows $bar_blue
    local last
    last=$(watched 1)
    xdotool key F6 F5
    eventually watching "\$1 > $last + 10"
    xdotool key o
    eventually shows $bar_blue
    xdotool key Escape
    ends_with 1
}

# Saves both kinds of capture of one moment, and leaves the last frame of the GIF in $scratch/end.png.
capture_both() {
    pause
    xdotool key F12 shift+F12
    eventually complained "Saved $clip"
    convert "$clip" -coalesce -delete 0--2 "$scratch/end.png"
}

captures() {
    local clip=$folder/captures/clip-001.gif shot=$folder/captures/screenshot-002.png
    mkdir "$folder/captures"
    echo mine >"$folder/captures/screenshot-001.png"
    start --screenshot "$scratch/last.png" --record "$scratch/run.rec"
    xdotool key F2 F3 F4 F9
    run_right 30
    capture_both
    xdotool key F9
    complained "Saved $shot" || fail "it did not say where the screenshot is"
    [ "$(<"$folder/captures/screenshot-001.png")" = mine ] || fail "a file was overwritten"
    ask frames
    close_window
    ends_with 0
    reloads 0 || fail "a capture caused a reload"
    cmp "$shot" "$scratch/last.png" || fail "the screenshot is not the game alone"

    compare -metric AE "$scratch/end.png" "$shot" null: 2>/dev/null || fail "the GIF ends on another picture"
    grep -q NETSCAPE2.0 "$clip" || fail "the GIF does not loop"
    identify -format '%T\n' "$clip" | awk -v ticks="$answer" '
        $1 < 2 { exit 1 } { total += $1 }
        END { if (ticks > 600) ticks = 600; off = total - ticks * 100 / 60; exit !(off > -3 && off < 3) }' ||
        fail "the GIF's timing is wrong"
    (($(stat -c %s "$clip") < 150 * answer + 5000)) || fail "the GIF is too large"

    "$scurry" run "$folder" --headless --replay "$scratch/run.rec" || fail "the tools changed the game"
}

many_colours() {
    local clip=$folder/captures/clip-001.gif
    mkdir "$folder/sprites"
    convert -size 320x200 -seed 1 plasma: -blur 0x4 PNG24:"$folder/sprites/sky.png"
    sed -i 's/  block := /  new sprite(sprite:sky, 0, 0), block := /' "$script"
    start
    capture_both
    (($(identify -format %k "$folder/captures/screenshot-001.png") > 5000)) || fail "the picture has few colours"
    compare -metric PSNR "$scratch/end.png" "$folder/captures/screenshot-001.png" null: 2>&1 |
        awk '{ exit !($1 > 30) }' || fail "the GIF's colours are far out"
}

# Whatever is started must have no tools: the game gets their keys, and edits and captures do not happen.
has_no_tools() {
    eventually watching '$1 > 5'
    sed -i 's/(1, pace)/(1000, pace)/' "$script"
    local key
    for key in F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12; do
        local seen
        seen=$(watched 3)
        xdotool key $key
        eventually watching "\$3 > $seen"
    done
    run_right 1
    hides $raised && hides '#f4f4f4' && hides '#a8a4c4' || fail "a tool shows"
    watching '$2 < 1000' || fail "it reloaded"
    [ -z "$(find "$scratch" -name captures)" ] || fail "it saved a picture"
}

released() {
    play "$folder" --release --watch "$watches"
    has_no_tools
}

exported() {
    mkdir "$folder/captures"
    convert -size 1x1 xc:red "$folder/captures/screenshot-001.png"
    "$scurry" export "$folder" -o "$scratch/game.zip" >/dev/null || fail "the export failed"
    unzip -q "$scratch/game.zip" -d "$scratch"/exported
    unzip -Z1 "$scratch/exported/my game/game-data/game.zip" | grep captures && fail "the export holds captures"
    rm -r "$folder/captures"
    open_window "$scratch/exported/my game/my game" --watch "$watches"
    has_no_tools
}

"$2"
