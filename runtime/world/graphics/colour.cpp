#include "runtime/world/graphics/colour.hpp"

#include "runtime/world/world.hpp"

#include <fmt/core.h>

namespace scurry {

int checkedColour(int colour) {
    if (!isDirectColour(colour) && !isUiColour(colour) && (colour < 0 || colour >= paletteSize))
        throw RuleError(fmt::format("{} is not a colour: use a palette index from 0 to 255, such as `find color` "
                                    "gives, or a ui: constant",
                                    colour));
    return colour;
}

Pixel pixelOf(const World& world, int colour) {
    const int index = resolvedColour(world, colour);
    if (index < 0 || index >= paletteSize)
        return isDirectColour(index) ? static_cast<Pixel>(index) | opaqueBlack : opaqueBlack;
    const Palette& master = world.assets->graphics.master;
    return world.screen.shownColour(master, index, master[index]);
}

} // namespace scurry
