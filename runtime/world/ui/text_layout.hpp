// Breaking Latin-1 text into lines. Every glyph is the same size, so none of this needs a font.
#pragma once

#include "runtime/world/geometry.hpp"
#include "runtime/world/ui/font.hpp"

#include <optional>
#include <string_view>

namespace scurry {

// As a width in pixels: break only at line feeds.
constexpr int unwrapped = -1;

// Hands out the lines of a text one by one. A line that is too wide breaks at its last space, or else inside the
// word. Even an empty text has one line.
class LineBreaker {
public:
    explicit LineBreaker(std::string_view text, int wrapWidth = unwrapped);

    std::optional<std::string_view> next();

    // What `next` has yet to hand out.
    std::string_view remaining() const { return finished ? std::string_view() : rest; }

private:
    std::string_view rest;
    std::size_t columns;
    bool finished = false;
};

// The width of the widest line and the height of all of them, in pixels.
Size measureText(std::string_view text, int wrapWidth = unwrapped);

} // namespace scurry
