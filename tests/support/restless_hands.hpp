// Input that gets past a title screen and keeps a game busy, the same on every run.
#pragma once

#include "runtime/world/input/sample.hpp"

#include <vector>

inline void moveRestlessly(scurry::InputSample& input, std::int64_t tick) {
    using namespace scurry::key;
    static const std::vector<int> moves[] = {{Space}, {Right}, {Right, Space}, {Down}, {Left}, {Space}, {Up}, {Right}};
    input.holdOnly(moves[tick / 20 % std::size(moves)]);
    input.mouse = {static_cast<int>(tick % 300), static_cast<int>(tick / 7 % 200)};
}
