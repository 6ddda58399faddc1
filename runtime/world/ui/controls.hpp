// The keys of boxes and menus.
#pragma once

#include "runtime/world/world.hpp"

namespace scurry {

// For use, menu and cancel, which in most games do not repeat.
inline bool struck(const World& world, int control) {
    const KeyState state = world.input.keys.state(control);
    return world.session.preferences[Preference::NoUseKeyRepeat] ? state.fresh() : state.pressed();
}

// -1, 0 or 1.
inline int stepBetween(const World& world, int backKey, int forwardKey) {
    const Keys& keys = world.input.keys;
    return (keys.state(forwardKey).pressed() ? 1 : 0) - (keys.state(backKey).pressed() ? 1 : 0);
}

} // namespace scurry
