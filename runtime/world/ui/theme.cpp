#include "runtime/world/ui/theme.hpp"

#include "runtime/world/world.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

bool flashes(int colour) {
    constexpr std::array flashing{ui::selectedItemFlash, ui::selectedDisabledFlash, -21, -29, -31, -33, -35, -37};
    return std::ranges::contains(flashing, colour);
}

} // namespace

int resolvedColour(const World& world, int colour, bool flashing) {
    constexpr int flashMilliseconds = 55;
    if (!isUiColour(colour))
        return colour;
    if (flashing && flashes(colour) && world.session.tick / world.session.ticksIn(flashMilliseconds) % 2 == 0)
        ++colour;
    const auto changed = world.theme.colours.find(colour);
    return changed == world.theme.colours.end() ? world.assets->ui.theme.colours[-colour - 1] : changed->second;
}

const BoxStyle& boxStyleOf(const World& world, int style) {
    if (style < 0 || style >= ui::boxStyleCount)
        throw RuleError(fmt::format("there is no box style {}: they go from 0 to {}", style, ui::boxStyleCount - 1));
    return world.assets->ui.theme.boxStyles[style];
}

void playUiSound(World& world, UiSound sound) {
    if (const int id = world.assets->ui.theme.sounds[static_cast<int>(sound)]; id >= 0)
        playSound(world, id, false, true);
}

} // namespace scurry
