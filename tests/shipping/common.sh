# Starts a test in an empty temporary folder, with checks of what a command does.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
argument=$(realpath "$1")
scratch=$(realpath "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data LC_ALL=C.UTF-8

fail() {
    printf 'failed: %s\n%s\n' "$*" "${output:-}"
    exit 1
}

# exits STATUS COMMAND... leaves all that the command printed in $output.
exits() {
    local status=0
    output=$("${@:2}" 2>&1) || status=$?
    [[ $status == "$1" ]] || fail "${*:2} exited with $status, not $1"
}
succeeds() { exits 0 "$@"; }
says() { [[ $output == *"$1"* ]] || fail "it did not say: $1"; }
never_says() { [[ $output != *"$1"* ]] || fail "it said: $1"; }
holds() { test "$@" || fail "$*"; }

write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}
