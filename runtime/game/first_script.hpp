#pragma once

#include <array>
#include <string_view>

namespace scurry {

// Unless game.toml names a script to start with, a game starts with the first of these that it has.
constexpr std::array<std::string_view, 2> usualFirstScripts{"new game", "main"};

} // namespace scurry
