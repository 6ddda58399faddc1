// How a circle overlaps a shape, for games that push a round hit box out of platforms.
#pragma once

#include "runtime/world/map/objects.hpp"

namespace scurry {

// Lengths are in the units of the circle.
struct Contact {
    static constexpr int normalLength = 1000;

    explicit operator bool() const { return depth > 0; }

    int depth = 0; // Rounded up. 0 if the two are apart or only touch.
    Point normal;  // Points out of the shape.
    Point push;    // The shortest move that frees the circle, rounded outwards.

    void fields(auto& visit) {
        visit("depth", depth);
        visit("normal", normal);
        visit("push", push);
    }
};

struct Circle {
    Point centre;
    int radius = 0;
};

Contact contactOf(Circle circle, Rect rect);

// The circle has `scale` units to a pixel.
Contact contactOf(Circle circle, const MapObject& object, int scale);

} // namespace scurry
