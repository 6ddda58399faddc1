#include "runtime/render/render.hpp"

#include "runtime/render/slice_tree.hpp"
#include "runtime/render/ui/ui.hpp"
#include "runtime/world/graphics/colour.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

void render(const World& world, Canvas& canvas) {
    const Screen& screen = world.screen;
    const Pixel fade = screen.fade.overlay();
    if (alphaOf(fade) == 255)
        return canvas.reset(screen.size, fade);

    canvas.resize(screen.size);
    if (screen.recoloured())
        canvas.recolourWith([&screen, &master = world.assets->graphics.master](int index, Pixel own) {
            return screen.shownColour(master, index, own);
        });
    drawSlices(canvas, world);
    for (const Extension& extension : world.extensions.all)
        extension.type->draw(extension.state, canvas, world);
    if (world.party.harmFlash != 0)
        canvas.fill(canvas.clip(), pixelOf(world, world.party.harmFlash));
    drawUi(canvas, world);
    canvas.fill(canvas.clip(), fade);

    // The canvas may outlive the world, and be drawn on further.
    canvas.recolourWith(nullptr);
}

} // namespace scurry
