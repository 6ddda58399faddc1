#include "runtime/world/graphics/colour.hpp"

#include "runtime/world/world.hpp"

#include <fmt/core.h>

namespace scurry {

int checkedColour(int colour) {
    if (!isDirectColour(colour) && (colour < -ui::colorCount || colour >= paletteSize))
        throw RuleError(fmt::format("{} is not a colour: use a palette index from 0 to 255, such as `find color` "
                                    "gives, or a ui: constant",
                                    colour));
    return colour;
}

Pixel pixelOf(const World& world, int colour) {
    if (isDirectColour(colour))
        return static_cast<Pixel>(colour) | opaqueBlack;
    const int index = paletteIndexOf(world, colour);
    const Palette& master = world.assets->graphics.master;
    return world.screen.shownColour(master, index, master[index]);
}

} // namespace scurry
