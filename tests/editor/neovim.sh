#!/usr/bin/env bash
# Usage: neovim.sh PATH/TO/scurry
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
command -v nvim >/dev/null || { echo "skipped: nvim is not installed"; exit 77; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH=$(dirname "$(realpath "$1")"):$PATH
export SCURRY_SOURCE=$here/../.. LC_ALL=C.UTF-8
export XDG_CACHE_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch
cp -R "$here/game" "$scratch/mon café"
cd "$scratch/mon café"
nvim --clean -n --headless -c 'lua dofile(vim.env.SCURRY_SOURCE .. "/tests/editor/neovim.lua")' -c cquit
