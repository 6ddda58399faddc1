#!/bin/sh
# Starts the game. Options such as --scale 3 are passed on.
data=$(dirname "$(readlink -f "$0")")/game-data
user=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}
multiarch=$(uname -m)-linux-gnu
system=/usr/lib/$multiarch:/lib/$multiarch:/usr/lib64:/lib64:/usr/lib
carried='$ORIGIN/lib' # The loader reads this as the player's folder.

# This computer's own libraries suit its video and audio drivers, so the game's only fill the gaps.
# If they turn out to be too old for the player, the game's come first instead.
path=$user$system:$carried
case $(LD_LIBRARY_PATH=$path LD_TRACE_LOADED_OBJECTS=1 LD_BIND_NOW=1 LD_WARN=1 "$data/player" 2>&1) in
*"not found"* | *"undefined symbol"*) path=$user$carried ;;
esac

export LD_LIBRARY_PATH="$path"
exec "$data/player" run "$data/game.zip" --release "$@"
