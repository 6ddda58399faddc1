// The keys of boxes and menus.
#pragma once

#include "runtime/world/world.hpp"

namespace scurry {

// -1, 0 or 1.
inline int stepBetween(const World& world, int backKey, int forwardKey) {
    const Keys& keys = world.input.keys;
    return (keys.state(forwardKey).pressed() ? 1 : 0) - (keys.state(backKey).pressed() ? 1 : 0);
}

} // namespace scurry
