#pragma once

#include <array>
#include <cstdint>

namespace scurry {

// A picture for each byte of a string.
struct Font {
    static constexpr int glyphSize = 8;
    static constexpr int lineHeight = 10;

    // A byte for each row, from the top. The lowest bit is the leftmost pixel.
    using Glyph = std::array<std::uint8_t, glyphSize>;

    std::array<Glyph, 256> glyphs{};
};

} // namespace scurry
