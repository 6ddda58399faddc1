#include "runtime/world/ui/text_layout.hpp"

namespace scurry {

LineBreaker::LineBreaker(std::string_view text, int wrapWidth)
    : rest(text), columns(wrapWidth == unwrapped ? text.size() : std::max(1, wrapWidth / Font::glyphSize)) {}

std::optional<std::string_view> LineBreaker::next() {
    constexpr std::size_t none = std::string_view::npos;
    if (finished)
        return std::nullopt;

    // A break may fall just after a full line, so look one character further.
    const std::string_view window = rest.substr(0, columns + 1);
    if (const std::size_t lineFeed = window.find('\n'); lineFeed != none) {
        rest.remove_prefix(lineFeed + 1);
        return window.substr(0, lineFeed);
    }
    if (window.size() <= columns) {
        finished = true;
        return window;
    }

    const std::size_t space = window.rfind(' ');
    const std::size_t wordEnd = space == none ? none : window.find_last_not_of(' ', space);
    const std::string_view line = window.substr(0, wordEnd == none ? columns : wordEnd + 1);
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', line.size()), rest.size()));
    finished = rest.empty();
    if (rest.starts_with('\n'))
        rest.remove_prefix(1);
    return line;
}

Size measureText(std::string_view text, int wrapWidth) {
    Size size;
    LineBreaker lines(text, wrapWidth);
    while (const auto line = lines.next()) {
        size.width = std::max(size.width, static_cast<int>(line->size()) * Font::glyphSize);
        size.height += Font::lineHeight;
    }
    return size;
}

} // namespace scurry
