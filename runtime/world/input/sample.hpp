// What the devices did during one tick. A window, an input file and a test all keep one of these, edit it as things
// happen, give it to the tick and then call `forgetEvents`.
#pragma once

#include "runtime/world/geometry.hpp"
#include "runtime/world/input/keys.hpp"

#include <span>
#include <string>

namespace scurry {

struct PadSample {
    bool connected = false;
    std::array<std::int16_t, axis::Count> axes{}; // Within axis::limit either way.

    friend bool operator==(const PadSample&, const PadSample&) = default;
};

struct InputSample {
    // Holding and then releasing before the tick is a tap. `player` says whose pad a button is on. A control such
    // as key::Use stands for its first key. These throw RuleError if there is no such key or player.
    void hold(int scancode, int player = 1);
    void release(int scancode, int player = 1);

    // Holds these keys and releases all others.
    void holdOnly(std::span<const int> scancodes);

    void hold(MouseButton button);
    void release(MouseButton button);

    // Keeps what is held and where things are.
    void forgetEvents();

    friend bool operator==(const InputSample&, const InputSample&) = default;

    KeySet held;
    KeySet struck; // Went down since the last tick, even if it is up again.
    bool numLock = false;
    bool interrupted = false; // The window lost the focus, or took a shortcut for itself.
    std::string typed;        // Latin-1.

    Point mouse;                // In game pixels.
    std::uint8_t mouseHeld = 0; // A bit for each MouseButton.
    std::uint8_t mouseStruck = 0;
    int wheel = 0; // Notches, positive away from the player.

    std::array<PadSample, playerCount> pads;
};

} // namespace scurry
