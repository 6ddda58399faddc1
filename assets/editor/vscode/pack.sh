#!/usr/bin/env bash
# Builds the VS Code extension in a folder of your choice, as FOLDER/scurry.vsix. It needs Node.js 26 and npm.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
folder=${1:?usage: pack.sh FOLDER}

mkdir -p -- "$folder/extension"
cp -R -- "$here/." "$folder/extension"
cd -- "$folder/extension"
npm install --ignore-scripts --no-audit --no-fund --no-package-lock --loglevel=error
npm exec --no -- vsce package --allow-missing-repository --skip-license --out ../scurry.vsix
