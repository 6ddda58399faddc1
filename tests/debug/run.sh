#!/usr/bin/env bash
# Drives `scurry debug` with Microsoft's client for testing debug adapters.
# Usage: run.sh CLIENT_FOLDER                         installs the client there
#        run.sh CLIENT_FOLDER PATH/TO/scurry SUITE    runs SUITE.test.js
set -u
here=$(cd "$(dirname "$0")" && pwd)
version=1.68.0

for tool in node npm; do
    command -v $tool >/dev/null || { echo "skipped: $tool is not installed"; exit 77; }
done

if (($# == 1)); then
    [ -e "$1/installed-$version" ] && exit
    mkdir -p "$1" &&
        npm install --prefix "$1" --no-audit --no-fund --no-package-lock --ignore-scripts \
            "@vscode/debugadapter-testsupport@$version" "@vscode/debugprotocol@$version" &&
        touch "$1/installed-$version"
    exit
fi

if [ "$3" = window ]; then
    # shellcheck source=../platform/desktop.sh
    source "$here/../platform/desktop.sh"
    start_desktop
fi
NODE_PATH=$(realpath "$1")/node_modules SCURRY=$(realpath "$2") node "$here/$3.test.js"
