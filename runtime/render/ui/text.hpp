// Drawing Latin-1 text.
#pragma once

#include "runtime/world/ui/text_layout.hpp"

namespace scurry {

class Canvas;
struct World;

struct Ink {
    Pixel colour = opaqueWhite;
    std::optional<Pixel> outline;
    std::optional<Pixel> background;
};

// Draws inside the canvas's clip rectangle. An outline reaches one pixel beyond the glyphs.
void drawText(Canvas& canvas, const Font& font, std::string_view text, Point corner, const Ink& ink,
              int wrapWidth = unwrapped);

// The ink for a script's colours. A background of 0 is none, and outlined text has none.
Ink inkOf(const World& world, int colour, bool outlined, int background = 0);

} // namespace scurry
