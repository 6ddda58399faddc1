# A private X display with a window manager, and ways to work it. Nothing here depends on how fast the machine is.

for tool in Xvfb openbox xdotool import; do
    command -v $tool >/dev/null || { echo "skipped: $tool is not installed"; exit 77; }
done

scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
export HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_CACHE_HOME=$scratch XDG_RUNTIME_DIR=$scratch
export SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8

fail() {
    echo "failed: $*"
    tail -n 8 "$scratch/out" "$scratch/err"
    exit 1
}

# Repeats a command until it succeeds.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "$*"
        sleep 0.05
    done
}

start_desktop() {
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    eventually test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    openbox --sm-disable --startup "touch $scratch/managed" >/dev/null 2>&1 &
    started+=($!)
    eventually test -e "$scratch/managed"
}

has_window() { window=$(xdotool getactivewindow 2>/dev/null); }

# Starts a program, and waits until its window has the focus.
open_window() {
    start_desktop
    "$@" >"$scratch/out" 2>"$scratch/err" &
    game=$!
    started+=("$game")
    eventually has_window
}

play() { open_window "$scurry" run "$@"; }

printed() { grep -q -- "$1" "$scratch/out"; }
complained() { grep -q -- "$1" "$scratch/err"; }

# The newest line of --watch that is sure to be whole.
last_watch() { grep $'^[0-9]*\t' "$scratch/out" | tail -n 2 | head -n 1; }

# Tests that line with an awk expression, in which $1 is the tick.
watching() { last_watch | awk "($1) { met = 1 } END { exit !met }"; }
ever_watched() { sed '$d' "$scratch/out" | awk "$1 { met = 1 } END { exit !met }"; }
watched() { last_watch | cut -f "$1"; }
let_ticks_pass() { eventually watching "\$1 > $(watched 1) + $1"; }

has_size() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1\$"; }

# Prints a property of the window's picture, in ImageMagick's terms, after any further operators.
picture() { import -silent -window "$window" miff:- | convert - "${@:2}" -format "$1" info: 2>/dev/null; }

# The box around all pixels of a colour, as WIDTHxHEIGHT+X+Y, counted from 1.
box_of() { picture %@ -fill black +opaque "$1" -bordercolor black -border 1; }
box_is() { [ "$(box_of "$1")" = "$2" ]; }
shows() { [[ $(box_of "$1") == [1-9]* ]]; }

has_ended() { ! kill -0 "$game" 2>/dev/null; }

ends_with() {
    eventually has_ended
    local status=0
    wait "$game" || status=$?
    [ $status = "$1" ] || fail "the exit status was $status, not $1"
}

close_window() { xdotool key alt+F4; }
