#include "runtime/app/window/page.hpp"

#include "lang/text/text.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::size_t longestText = 600;
constexpr int gap = 2;

std::string shortened(std::string_view utf8) {
    std::string text = toLatin1(utf8);
    if (text.size() > longestText)
        text.replace(longestText, std::string::npos, "...");
    return text;
}

} // namespace

std::string whereIs(const Place& place) {
    return place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file;
}

int Page::heightOf(std::string_view utf8, int width) {
    return std::max(measureText(shortened(utf8), width).height, Cover::line) + gap;
}

int Page::heightOf(const Place& place) {
    return place.lineText.find_first_not_of(" \t") == std::string::npos ? 0 : Cover::line + 2 * Cover::padding + gap;
}

void Page::write(std::string_view utf8, Pixel colour, int indent) {
    cover.write(shortened(utf8), {area.x + indent, y}, colour, area.width - indent);
    y += heightOf(utf8, area.width - indent);
}

void Page::writeSource(const Place& place) {
    if (heightOf(place) == 0)
        return;
    std::string line = toLatin1(place.lineText);
    std::ranges::replace(line, '\t', ' ');
    const std::size_t indent = line.find_first_not_of(' ');
    const int columns = (area.width - 2 * Cover::padding) / Cover::glyph;
    const int fault = std::clamp<int>(place.column - 1, indent, line.size());
    const int length = std::clamp(place.length, 1, columns);
    const int first = std::max<int>(indent, std::min<int>(fault + length + 8, line.size()) - columns);
    const int start = std::min(first, fault);

    const Rect box{area.x, y, area.width, heightOf(place) - gap};
    cover.canvas().fill(box, hue::raised);
    cover.write(line.substr(start, columns), box.corner() + Point{Cover::padding, Cover::padding}, hue::bright);
    if (place.column > 0)
        cover.canvas().fill({box.x + Cover::padding + (fault - start) * Cover::glyph, y + Cover::padding + Cover::line,
                             length * Cover::glyph, 1},
                            hue::alarm);
    y += heightOf(place);
}

void Page::writeNotes(std::span<const Diagnostic::Note> notes) {
    for (std::size_t index = 0; index < notes.size(); ++index) {
        if (y + 5 * Cover::line > area.bottom() && index + 1 < notes.size())
            return write(fmt::format("and {} more", notes.size() - index), hue::muted);
        write(notes[index].message, hue::bright);
        if (!notes[index].place.file.empty())
            write(whereIs(notes[index].place), hue::muted, 2 * Cover::glyph);
    }
}

} // namespace scurry
