// One line of Latin-1 text being typed, with the lines that were entered before it.
#pragma once

#include "runtime/platform/gesture.hpp"

#include <string_view>
#include <vector>

namespace scurry {

class LineEditor {
public:
    const std::string& text() const { return line; }
    std::size_t cursor() const { return position; }

    // Line breaks become commas, which mean the same in HamsterSpeak.
    void insert(std::string_view typed);

    // Replaces what lies between `from` and the cursor.
    void replaceFrom(std::size_t from, std::string_view replacement);

    // Moves, deletes or recalls. It ignores other keys.
    void press(const Gesture& pressed);

    // Gives the line and starts a new one.
    std::string enter();

private:
    std::size_t before(bool byWord) const;
    std::size_t after(bool byWord) const;
    void recall(std::size_t index);

    std::string line;
    std::size_t position = 0;
    std::vector<std::string> history{""}; // The last is the new line, while an older one is recalled.
    std::size_t recalled = 0;
};

} // namespace scurry
