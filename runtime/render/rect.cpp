#include "runtime/render/rect.hpp"

#include "runtime/render/shapes.hpp"
#include "runtime/world/graphics/colour.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

void drawRect(Canvas& canvas, const World& world, const RectSlice& rect, Rect area) {
    const Pixel background = pixelOf(world, rect.background);
    if (rect.translucency == Translucency::Fuzzy)
        canvas.fillFuzzy(area, background, rect.fuzziness, rect.fuzzyZoom,
                         rect.stationaryPattern ? Point{} : area.corner());
    else
        canvas.fill(area, withAlpha(background, alphaFromPercent(coverOf(rect))));

    const int number = borderSpriteOf(world, rect);
    const SpriteSheet* border = number < 0 ? nullptr : world.assets->graphics.findSheet(SpriteType::Border, number);
    if (border ? rect.translucency != Translucency::Hollow : number != RectSlice::noBorder)
        canvas.outline(area, pixelOf(world, rect.foreground));
    if (border)
        drawBorder(canvas, area, *border);
}

} // namespace scurry
