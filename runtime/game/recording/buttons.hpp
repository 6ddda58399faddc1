// Keys, pad buttons and mouse buttons, as recordings name them.
#pragma once

#include "runtime/world/input/sample.hpp"

#include <string_view>

namespace scurry {

struct Buttons {
    static Buttons heldIn(const InputSample& sample) { return {sample.held, sample.mouseHeld}; }
    static Buttons struckIn(const InputSample& sample) { return {sample.struck, sample.mouseStruck}; }

    // "left" and "key:left" are keys, "joy:a" and "joy2:a" pad buttons, "usekey" a control and "mouse:left" a mouse
    // button. "code:76" is a slot that has no name. False if there is no such button.
    bool add(std::string_view name);

    // Each after a space.
    std::string names() const;

    bool empty() const { return keys.empty() && mouse == 0; }
    Buttons without(const Buttons& others) const;

    void holdIn(InputSample& sample) const;
    void strikeIn(InputSample& sample) const;

    friend bool operator==(const Buttons&, const Buttons&) = default;

    KeySet keys;
    std::uint8_t mouse = 0;
};

} // namespace scurry
