#!/usr/bin/env bash
# Packs the VS Code extension, and tests what is in the package. Usage: vscode.sh PATH/TO/scurry BUILD_FOLDER
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
command -v npm >/dev/null || { echo "skipped: npm is not installed"; exit 77; }

rm -rf "$2/unpacked" "$2/scurry.vsix"
"$here/../../assets/editor/vscode/pack.sh" "$2"
unzip -q "$2/scurry.vsix" -d "$2/unpacked"
SCURRY=$(realpath "$1") BUILT=$(realpath "$2") node "$here/vscode.test.js"
