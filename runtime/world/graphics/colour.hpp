// A colour, wherever the world holds one, is an int: 0 to 255 is an index into the master palette, a negative number
// is one of the theme's interface colours, and `directColour` stands for itself.
#pragma once

#include "runtime/world/graphics/pixel.hpp"

namespace scurry {

struct World;

constexpr int directColourFlag = 0x100'0000;

constexpr int directColour(Pixel pixel) {
    return directColourFlag | static_cast<int>(pixel & 0xff'ffff);
}

constexpr bool isDirectColour(int colour) {
    return colour >> 24 == 1;
}

// Returns its argument. Throws RuleError if that is not a colour.
int checkedColour(int colour);

// The opaque pixel that a colour shows now, before any fade. Anything that is not a colour is black.
Pixel pixelOf(const World& world, int colour);

} // namespace scurry
