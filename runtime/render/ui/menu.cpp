#include "runtime/render/ui/widgets.hpp"
#include "runtime/world/graphics/colour.hpp"
#include "runtime/world/ui/menu_layout.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

int colourOf(const World& world, const Menu& menu, const MenuItem& item) {
    const auto firstSet = [](int own, int shared, int standard) {
        return own != 0 ? own : shared != 0 ? shared : standard;
    };
    return isDisabled(world, item) ? firstSet(item.disabledColour, menu.disabledColour, ui::disabledItem)
                                   : firstSet(item.colour, menu.colour, ui::menuItem);
}

// Rising bars, lit up to the volume.
void drawMeter(Canvas& canvas, const World& world, Point corner, int volume, int colour) {
    constexpr int bars = 8;
    constexpr int pitch = MenuLayout::meterWidth / bars;
    constexpr int barWidth = pitch - 1;
    const int litColumns = (volume * bars * barWidth + Audio::fullVolume - 1) / Audio::fullVolume;
    for (int bar = 0; bar < bars; ++bar) {
        const Rect area{corner.x + bar * pitch, corner.y + bars - 1 - bar, barWidth, bar + 1};
        const int lit = std::min(litColumns - bar * barWidth, barWidth);
        canvas.fill(area, withAlpha(pixelOf(world, ui::disabledItem), 128));
        canvas.fill({area.x, area.y, lit, area.height}, pixelOf(world, colour));
    }
}

void drawRow(Canvas& canvas, const World& world, const Menu& menu, const MenuLayout& layout, int row, bool active) {
    const MenuItem& item = menu.items[layout.rows[row]];
    const Rect area = layout.rowArea(row);
    const bool selected = layout.rows[row] == layout.selected;
    const bool lit = selected && active && !menu.bits[MenuBit::NoControls];
    const int colour = lit ? selectionColour(world, isDisabled(world, item)) : colourOf(world, menu, item);
    if (selected && menu.bits[MenuBit::HighlightSelection])
        canvas.fill({layout.frame.x + 4, area.y - menu.itemSpacing / 2, layout.frame.width - 8, layout.rowHeight},
                    pixelOf(world, ui::highlight));

    const std::string_view caption = shownCaption(menu, item);
    const std::optional<int> volume = volumeOf(world, item);
    const int slack = layout.textArea.width - static_cast<int>(caption.size()) * Font::glyphSize;
    const Point corner{layout.textArea.x + (volume ? 0 : alignedWithin(slack, menu.textAlign)), area.y + 1};
    drawLabel(canvas, world, caption, corner, colour);
    if (volume)
        drawMeter(canvas, world, {layout.textArea.right() - MenuLayout::meterWidth, corner.y - 1}, *volume, colour);
    if (selected && !menu.bits[MenuBit::NoControls])
        drawIcon(canvas, world, icon::pointer, corner - Point{MenuLayout::pointerWidth + (lit ? nudge(world) : 0), 0},
                 lit ? colour : ui::disabledItem);
}

void drawScrollbar(Canvas& canvas, const World& world, const Menu& menu, const MenuLayout& layout) {
    const int rows = static_cast<int>(layout.rows.size());
    const Rect track{layout.frame.right() - 7, layout.content.y, 2, layout.content.height};
    const int length = std::max(3, track.height * layout.rowsShown / rows);
    const int start = (track.height - length) * layout.firstRow / (rows - layout.rowsShown);
    const Pixel edge = pixelOf(world, boxStyleOf(world, menu.style).edge);
    canvas.fill(track, withAlpha(edge, 64));
    canvas.fill({track.x, track.y + start, track.width, length}, edge);
}

} // namespace

void drawMenu(Canvas& canvas, const World& world, const Menu& menu, bool active) {
    const MenuLayout layout = layOutMenu(world, menu);
    const BoxFrame frame = menu.bits[MenuBit::Translucent] ? BoxFrame::Translucent : BoxFrame::Solid;
    drawFrame(canvas, world, layout.frame, menu.style, menu.bits[MenuBit::NoBox] ? BoxFrame::None : frame);
    for (int row = layout.firstRow; row < layout.firstRow + layout.rowsShown; ++row)
        drawRow(canvas, world, menu, layout, row, active);
    if (layout.rowsShown < std::ssize(layout.rows) && !menu.bits[MenuBit::NoScrollbar])
        drawScrollbar(canvas, world, menu, layout);
}

} // namespace scurry
