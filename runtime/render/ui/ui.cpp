#include "runtime/render/ui/ui.hpp"

#include "runtime/render/ui/text.hpp"
#include "runtime/render/ui/widgets.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

void drawUi(Canvas& canvas, const World& world) {
    if (world.textBox.open())
        drawTextBox(canvas, world);
    for (const Menu& menu : world.menus.open)
        drawMenu(canvas, world, menu, &menu == &world.menus.open.back());

    const Font& font = world.assets->ui.font;
    if (const std::string& corner = world.plotStrings.corner; !corner.empty()) {
        const int width = canvas.size().width;
        drawText(canvas, font, corner, {0, canvas.size().height - measureText(corner, width).height},
                 inkOf(world, ui::text, true), width);
    }
    for (const auto& [id, string] : world.plotStrings.byId)
        if (string.visible)
            drawText(canvas, font, string.text, string.position,
                     inkOf(world, string.colour, !string.flat, string.background));
}

} // namespace scurry
