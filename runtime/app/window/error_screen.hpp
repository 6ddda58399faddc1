// A message with its source line and call chain, shown over the game's last frame.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "runtime/app/window/cover.hpp"

#include <string_view>

namespace scurry {

struct ErrorScreen {
    // Returns where the buttons are.
    std::vector<Rect> draw(Cover& cover, Rect room) const;

    std::string_view heading;
    Diagnostic error;
    std::vector<std::string> buttons;
    std::string footnote;
};

} // namespace scurry
