// The tiles of the current map: how scripts number them, which tileset draws them and how they animate.
#pragma once

#include "runtime/world/map/map.hpp"

namespace scurry {

// Once a tick.
inline void advanceTileAnimations(Map& map, int microseconds) {
    map.clock += microseconds;
}

} // namespace scurry
