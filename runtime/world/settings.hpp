#pragma once

#include "runtime/world/geometry.hpp"

#include <string>

namespace scurry {

// What game.toml says. The defaults are those of a lone script file.
struct Settings {
    std::string title = "Scurry";
    Size resolution{320, 200};
    int tickMicroseconds = 55'000;
};

} // namespace scurry
