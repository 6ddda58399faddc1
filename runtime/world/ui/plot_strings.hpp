// Scripts' strings, shown above everything else.
#pragma once

#include "runtime/world/geometry.hpp"
#include "runtime/world/ui/theme.hpp"

#include <cstdint>
#include <string>

namespace scurry {

struct PlotString {
    // What `input string` keeps while it waits.
    struct Prompt {
        Point anchor;
        bool wasVisible = false;
        bool textWasEnabled = false;
        bool caretDue = false;
    };

    Point position;
    bool visible = false;
    bool flat = false; // Has a background instead of an outline.
    int colour = ui::text;
    int background = 0;
    std::string text; // A copy from the end of the last tick.
    Prompt prompt;

    void fields(auto& visit) {
        visit("position", position);
        visit("visible", visible);
        visit("flat", flat);
        visit("colour", colour);
        visit("background", background);
    }
};

struct PlotStrings {
    static constexpr std::size_t maxShownLength = 20'000;

    std::map<std::uint8_t, PlotString> byId; // Only those that a script has touched.
    std::string corner;                      // The line of `show string` and `show value`.

    void fields(auto& visit) {
        visit("byId", byId);
        visit("corner", corner);
    }
};

} // namespace scurry
