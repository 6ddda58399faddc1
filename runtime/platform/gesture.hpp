// One thing done with the keyboard or the mouse, as the author's tools see it before the game does.
#pragma once

#include "runtime/world/geometry.hpp"

#include <string>

namespace scurry {

struct Gesture {
    enum class Kind { KeyDown, KeyUp, Text, ButtonDown, ButtonUp, Move, Wheel };

    Kind kind = Kind::KeyDown;
    int key = 0;     // As scripts number it, by its position.
    char letter = 0; // What the layout has on that key, if it is ASCII.
    bool repeated = false;
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    std::string text; // Latin-1.
    Point pointer;    // In the window's pixels.
    int notches = 0;  // Positive away from the player.
};

} // namespace scurry
