// Lines of a message, with its source, going down an area of the cover. What does not fit is dropped.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "runtime/app/window/cover.hpp"

namespace scurry {

// "file:line", or as much of it as is known.
std::string whereIs(const Place& place);

class Page {
public:
    Page(Cover& cover, Rect area) : cover(cover), clip(cover.canvas(), area), area(area), y(area.y) {}

    void write(std::string_view utf8, Pixel colour, int indent = 0);
    void skip() { y += Cover::line / 2; }

    // The line with its fault underlined, scrolled sideways if that would be out of sight.
    void writeSource(const Place& place);

    void writeNotes(std::span<const Diagnostic::Note> notes);

    // The height that `write` and `writeSource` take.
    static int heightOf(std::string_view utf8, int width);
    static int heightOf(const Place& place);

private:
    Cover& cover;
    Clip clip;
    Rect area;
    int y;
};

} // namespace scurry
