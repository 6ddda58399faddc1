#include "runtime/world/ui/menu_layout.hpp"

#include "runtime/world/world.hpp"

namespace scurry {
namespace {

constexpr int basePadding = 8;

int widestRow(const World& world, const Menu& menu, const std::vector<int>& rows) {
    int widest = menu.minChars * Font::glyphSize;
    for (const int slot : rows) {
        const MenuItem& item = menu.items[slot];
        const int meter = volumeOf(world, item) ? Font::glyphSize + MenuLayout::meterWidth : 0;
        widest = std::max(widest, static_cast<int>(shownCaption(menu, item).size()) * Font::glyphSize + meter);
    }
    return widest;
}

// How tall the menu can grow from its anchor before it leaves the screen.
int headroom(const Menu& menu, int anchorY, int screenHeight) {
    if (menu.bits[MenuBit::ClampToScreen])
        return screenHeight;
    const int above = std::clamp(anchorY, 0, screenHeight);
    const int below = screenHeight - above;
    return menu.anchor.y < 0 ? below : menu.anchor.y > 0 ? above : 2 * std::min(above, below);
}

int scrolled(const MenuLayout& layout, int firstRow) {
    const int count = static_cast<int>(layout.rows.size());
    if (const int row = static_cast<int>(std::ranges::find(layout.rows, layout.selected) - layout.rows.begin());
        row < count)
        firstRow = std::clamp(firstRow, row - layout.rowsShown + 1, row);
    return std::clamp(firstRow, 0, count - layout.rowsShown);
}

} // namespace

Rect MenuLayout::rowArea(int row) const {
    return {content.x, content.y + (row - firstRow) * rowHeight, content.width, Font::lineHeight};
}

int MenuLayout::slotAt(Point point) const {
    const Point within = point - content.corner();
    if (!Rect::at({}, content.size()).contains(within))
        return -1;
    return rows[firstRow + std::min(within.y / rowHeight, rowsShown - 1)];
}

std::string_view shownCaption(const Menu& menu, const MenuItem& item) {
    const std::string_view caption = item.filledCaption ? *item.filledCaption : item.caption;
    if (menu.maxChars == 0 || std::ssize(caption) <= menu.maxChars)
        return caption;
    return caption.substr(menu.textAlign > 0 ? caption.size() - menu.maxChars : 0, menu.maxChars);
}

MenuLayout layOutMenu(const World& world, const Menu& menu) {
    const Size screen = world.screen.size;
    const int padding = basePadding + menu.border;
    const Point anchor = menu.offset + Point{alignedWithin(screen.width, menu.screenPoint.x),
                                             alignedWithin(screen.height, menu.screenPoint.y)};
    MenuLayout layout;
    layout.rows = rowsOf(world, menu);
    layout.selected = selectedSlot(world, menu);
    layout.rowHeight = Font::lineHeight + menu.itemSpacing;
    const int fitting = (headroom(menu, anchor.y, screen.height) - 2 * padding + menu.itemSpacing) / layout.rowHeight;
    layout.rowsShown =
        std::min(menu.maxRows > 0 ? menu.maxRows : std::max(1, fitting), static_cast<int>(layout.rows.size()));
    layout.firstRow = scrolled(layout, menu.firstRow);

    // Centred text stays centred by having the pointer's room on both sides.
    const int gutter =
        world.assets->ui.theme.pointers && !menu.bits[MenuBit::NoControls] ? MenuLayout::pointerWidth : 0;
    const int textWidth = widestRow(world, menu, layout.rows);
    const Size inner{textWidth + gutter * (menu.textAlign == 0 ? 2 : 1),
                     layout.rowsShown == 0 ? 0 : layout.rowsShown * layout.rowHeight - menu.itemSpacing};
    const Size outer{inner.width + 2 * padding, inner.height + 2 * padding};
    Point corner =
        anchor - Point{alignedWithin(outer.width, menu.anchor.x), alignedWithin(outer.height, menu.anchor.y)};
    if (menu.bits[MenuBit::ClampToScreen])
        corner = {std::max(1, std::min(corner.x, screen.width - 1 - outer.width)),
                  std::max(1, std::min(corner.y, screen.height - 1 - outer.height))};

    layout.frame = Rect::at(corner, outer);
    layout.content = Rect::at(corner + Point{padding, padding}, inner);
    layout.textArea = Rect::at(layout.content.corner() + Point{gutter, 0}, {textWidth, inner.height});
    return layout;
}

} // namespace scurry
