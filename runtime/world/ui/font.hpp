#pragma once

#include "runtime/world/graphics/image.hpp"

#include <array>

namespace scurry {

// A picture for each byte of a string. The pictures are white, to be tinted as they are drawn.
struct Font {
    static constexpr int glyphSize = 8;
    static constexpr int lineHeight = 10;

    struct Glyph {
        Region shape;
        Region outline; // One pixel larger on each side.
    };

    Image image;
    std::array<Glyph, 256> glyphs;
};

// The icons that boxes and menus are drawn with.
namespace icon {
constexpr char pointer = 0x10;
constexpr char moreBelow = 0x1f;
} // namespace icon

} // namespace scurry
