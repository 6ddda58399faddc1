#include "runtime/render/ui/widgets.hpp"

#include "runtime/render/rect.hpp"
#include "runtime/render/ui/text.hpp"
#include "runtime/world/graphics/colour.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

Rect inset(Rect area, int by) {
    return {area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

// A one-pixel ring whose corners are cut off diagonally, `cut` pixels from each.
void drawRing(Canvas& canvas, Rect area, int cut, Pixel colour) {
    const int right = area.right() - 1;
    const int bottom = area.bottom() - 1;
    for (const int y : {area.y, bottom})
        canvas.fill({area.x + cut, y, area.width - 2 * cut, 1}, colour);
    for (const int x : {area.x, right})
        canvas.fill({x, area.y + cut, 1, area.height - 2 * cut}, colour);
    for (int step = 1; step < cut; ++step)
        for (const int x : {area.x + step, right - step})
            for (const int y : {area.y + cut - step, bottom - cut + step})
                canvas.plot({x, y}, colour);
}

} // namespace

void drawFrame(Canvas& canvas, const World& world, Rect area, int style, BoxFrame frame) {
    constexpr int translucentAlpha = 176;
    constexpr int bands = 6;
    constexpr int lighteningPerBand = 5;
    if (frame == BoxFrame::None || inset(area, 2).empty())
        return;
    const BoxStyle& colours = boxStyleOf(world, style);
    if (colours.border >= 0) {
        RectSlice rect{.translucency = frame == BoxFrame::Translucent ? Translucency::Blended : Translucency::Solid};
        setStyle(world, rect, style);
        return drawRect(canvas, world, rect, area);
    }
    const Pixel fill = pixelOf(world, colours.fill);
    const Pixel edge = pixelOf(world, colours.edge);

    const Rect inside = inset(area, 2);
    for (int band = 0; band < bands; ++band) {
        const int top = inside.height * band / bands;
        const Pixel shade = mix(fill, edge, (bands - 1 - band) * lighteningPerBand);
        canvas.fill({inside.x, inside.y + top, inside.width, inside.height * (band + 1) / bands - top},
                    frame == BoxFrame::Translucent ? withAlpha(shade, translucentAlpha) : shade);
    }
    drawRing(canvas, area, 2, pixelOf(world, ui::shadow));
    drawRing(canvas, inside, 1, mix(fill, edge, 110));
    drawRing(canvas, inset(area, 1), 1, edge);
    drawRing(canvas, inset(area, 1), 2, edge);
}

void drawLabel(Canvas& canvas, const World& world, std::string_view text, Point corner, int colour) {
    drawText(canvas, world.assets->ui.font, text, corner, inkOf(world, colour, true));
}

void drawIcon(Canvas& canvas, const World& world, char icon, Point corner, int colour) {
    if (world.assets->ui.theme.pointers)
        drawLabel(canvas, world, {&icon, 1}, corner, colour);
}

int nudge(const World& world) {
    return static_cast<int>(world.session.tick / world.session.ticksIn(330) % 2);
}

int selectionColour(const World& world, bool disabled) {
    if (world.assets->ui.theme.pointers)
        return disabled ? ui::selectedDisabled : ui::selectedItem;
    return disabled ? ui::selectedDisabledFlash : ui::selectedItemFlash;
}

} // namespace scurry
