// Where a menu and its items are on the screen.
#pragma once

#include "runtime/world/ui/menus.hpp"

#include <string_view>

namespace scurry {

struct MenuLayout {
    static constexpr int pointerWidth = 10;
    static constexpr int meterWidth = 40;

    // The part of `content` that one of the rows on show takes up.
    Rect rowArea(int row) const;

    // The index of the item at a point of the screen, or -1.
    int slotAt(Point point) const;

    Rect frame;
    Rect content;
    Rect textArea; // `content` without the room for the pointer.
    int rowHeight = 0;
    std::vector<int> rows; // Indices of the visible items.
    int firstRow = 0;      // Scrolled just far enough to show the selection.
    int rowsShown = 0;
    int selected = -1;
};

MenuLayout layOutMenu(const World& world, const Menu& menu);

// With codes filled in, and cut to the menu's limit.
std::string_view shownCaption(const Menu& menu, const MenuItem& item);

// The offset of the start, centre or end of a length, for an alignment of -1, 0 or 1.
constexpr int alignedWithin(int length, int alignment) {
    return length * (alignment + 1) / 2;
}

} // namespace scurry
