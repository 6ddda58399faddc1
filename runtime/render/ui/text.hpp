// Drawing Latin-1 text.
#pragma once

#include "runtime/world/ui/text_layout.hpp"

#include <cstdint>

namespace scurry {

class Canvas;
struct World;

// Colours are as the canvas holds them.
struct Ink {
    std::uint32_t color = 0;
    std::optional<std::uint32_t> outline;
    std::optional<std::uint32_t> background;
};

// Draws inside the canvas's clip rectangle. An outline reaches one pixel beyond the glyphs.
void drawText(Canvas& canvas, const Font& font, std::string_view text, Point corner, const Ink& ink,
              int wrapWidth = unwrapped);

// The ink for a script's colour codes. A background of 0 is none, and outlined text has none.
Ink inkOf(const World& world, int color, bool outlined, int background = 0);

} // namespace scurry
