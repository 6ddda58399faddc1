#!/usr/bin/env bash
# A command that cannot be bound must give one error that says why, not pages of templates. Takes the compiler.
set -euo pipefail
root=$(dirname "$0")/../..

refuses() {
    local output
    output=$(LC_ALL=C "$compiler" -std=c++23 -fsyntax-only -I"$root" -I"$root/lang/include" -x c++ - 2>&1 <<END || true
#include <scurry/lang.hpp>
void add(scurry::Builtins& builtins) { builtins.add("x", {"a"}, "", $1); }
END
    )
    if [[ $(grep -c 'error:' <<<"$output") != 1 || $(wc -l <<<"$output") -gt 12 || $output != *"$2"* ]]; then
        printf '%s\ngave:\n%s\n' "$1" "$output"
        exit 1
    fi
}

compiler=$1
refuses '[](double) {}' 'a type that scripts cannot pass'
refuses '[](int) { return std::string(); }' 'must return void'
refuses '[](auto) {}' 'no auto parameters'
