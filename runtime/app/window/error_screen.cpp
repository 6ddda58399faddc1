#include "runtime/app/window/error_screen.hpp"

#include "runtime/app/window/page.hpp"

namespace scurry {
namespace {

constexpr int margin = 12;

// In rows from the left, with the last row at the bottom of the area.
std::vector<Rect> layOutButtons(std::span<const std::string> labels, Rect area) {
    constexpr int height = Cover::glyph + 2 * Cover::padding;
    std::vector<Rect> boxes;
    Point next;
    for (const std::string& label : labels) {
        const int width = measureText(label).width + 2 * Cover::padding;
        if (next.x > 0 && next.x + width > area.width)
            next = {0, next.y + height + Cover::padding};
        boxes.push_back({area.x + next.x, next.y, width, height});
        next.x += width + 2 * Cover::padding;
    }
    for (Rect& box : boxes)
        box.y += area.bottom() - height - next.y;
    return boxes;
}

} // namespace

std::vector<Rect> ErrorScreen::draw(Cover& cover, Rect room) const {
    cover.panel(room);
    Rect area{room.x + margin, room.y + margin, room.width - 2 * margin, std::max(0, room.height - 2 * margin)};
    if (!footnote.empty()) {
        const Rect box = cutBottom(area, measureText(footnote, area.width).height + Cover::padding);
        cover.write(footnote, {box.x, box.y + Cover::padding}, hue::muted, box.width);
    }
    std::vector<Rect> boxes = layOutButtons(buttons, area);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        cover.canvas().fill(boxes[index], hue::raised);
        cover.write(buttons[index], boxes[index].corner() + Point{Cover::padding, Cover::padding}, hue::accent);
    }
    if (!boxes.empty())
        area.height = boxes.front().y - Cover::padding - area.y;

    Page page(cover, area);
    page.write(heading, hue::alarm);
    page.skip();
    page.write(error.message, hue::bright);
    page.skip();
    page.write(whereIs(error.place), hue::accent);
    page.writeSource(error.place);
    page.skip();
    page.writeNotes(error.notes);
    return boxes;
}

} // namespace scurry
