// A message with its source line and call chain, shown over the game's last frame.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "runtime/render/canvas.hpp"

#include <string_view>

namespace scurry {

struct ErrorScreen {
    // The canvas gets a size that suits the window, whatever the game's resolution. Returns where the buttons are.
    std::vector<Rect> draw(Canvas& canvas, Size window, const Canvas& frame) const;

    std::string_view heading;
    Diagnostic error;
    std::vector<std::string_view> buttons;
    std::string_view footnote;
};

} // namespace scurry
