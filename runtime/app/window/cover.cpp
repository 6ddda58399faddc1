#include "runtime/app/window/cover.hpp"

#include "runtime/content/ui/ui_loader.hpp"
#include "runtime/platform/window.hpp"

#include <utility>

namespace scurry {
namespace {

constexpr Size roomWanted{480, 300};
constexpr Size leastRoom{240, 150};

Point mapped(Point point, Rect from, Rect to) {
    const auto along = [](std::int64_t offset, int fromLength, int toLength) {
        constexpr std::int64_t farthest = 1 << 24;
        return static_cast<int>(std::clamp(offset * toLength / std::max(fromLength, 1), -farthest, farthest));
    };
    return to.corner() + Point{along(std::int64_t{point.x} - from.x, from.width, to.width),
                               along(std::int64_t{point.y} - from.y, from.height, to.height)};
}

} // namespace

void Cover::begin(Size window, Size shownPicture) {
    const int scale = std::max(1, std::min(window.width / roomWanted.width, window.height / roomWanted.height));
    size = {std::max(window.width / scale, leastRoom.width), std::max(window.height / scale, leastRoom.height)};
    picture = shownPicture;
    box = letterbox(size, window);
    pictureBox = letterbox(picture, window);
    blank = true;
}

Canvas& Cover::canvas() {
    if (std::exchange(blank, false))
        sheet.reset(size, 0);
    return sheet;
}

const Font& Cover::font() {
    if (!loadedFont)
        loadedFont = builtinFont();
    return *loadedFont;
}

Rect Cover::panel(Rect area) {
    canvas().fill(area, hue::veil);
    return {area.x + padding, area.y + padding, area.width - 2 * padding, area.height - 2 * padding};
}

void Cover::write(std::string_view text, Point corner, Pixel colour, int wrapWidth) {
    drawText(canvas(), font(), text, corner, {colour}, wrapWidth);
}

void Cover::label(std::string_view text, Point corner, Pixel colour) {
    drawText(canvas(), font(), text, corner, {colour, opaqueBlack});
}

int Cover::writeUpTo(std::string_view text, Point corner, int right, Pixel colour) {
    const auto room = static_cast<std::size_t>(std::max(0, (right - corner.x) / glyph));
    std::string shown(text.substr(0, room));
    std::ranges::replace(shown, '\n', ' ');
    if (text.size() > room)
        shown = room > 2 ? shown.substr(0, room - 2) + ".." : "";
    write(shown, corner, colour);
    return corner.x + static_cast<int>(shown.size()) * glyph;
}

Point Cover::fromWindow(Point pixel) const {
    return mapped(pixel, box, area());
}

Point Cover::fromPicture(Point pixel) const {
    return fromWindow(mapped(pixel, Rect::at({}, picture), pictureBox));
}

Point Cover::toPicture(Point onCover) const {
    return mapped(mapped(onCover, area(), box), pictureBox, Rect::at({}, picture));
}

Rect cutTop(Rect& room, int height) {
    height = std::clamp(height, 0, room.height);
    room = {room.x, room.y + height, room.width, room.height - height};
    return {room.x, room.y - height, room.width, height};
}

Rect cutBottom(Rect& room, int height) {
    height = std::clamp(height, 0, room.height);
    room.height -= height;
    return {room.x, room.bottom(), room.width, height};
}

Rect cutRight(Rect& room, int width) {
    width = std::clamp(width, 0, room.width);
    room.width -= width;
    return {room.right(), room.y, width, room.height};
}

} // namespace scurry
