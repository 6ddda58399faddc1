#include "runtime/world/graphics/screen.hpp"

#include "runtime/world/world.hpp"

namespace scurry {
namespace {

constexpr int fadeMilliseconds = 500;

void startFade(World& world, Pixel to) {
    Screen& screen = world.screen;
    const Pixel now = screen.fade.overlay();
    const bool changes = now != to || screen.fadingFrom != screen.shown;
    // A colour that cannot be seen takes no part in the fade.
    screen.fade = {.from = alphaOf(now) == 0 ? withAlpha(to, 0) : now,
                   .to = alphaOf(to) == 0 ? withAlpha(now, 0) : to,
                   .ticks = changes ? world.session.ticksIn(fadeMilliseconds) : 0};
}

} // namespace

int Fade::progress() const {
    if (!running())
        return 255;
    // With t from 0 to 1, this is t/2 + 3t^2/2 - t^3.
    const std::int64_t t = elapsed;
    const std::int64_t whole = ticks;
    return static_cast<int>(255 * t * (whole * whole + 3 * t * whole - 2 * t * t) / (2 * whole * whole * whole));
}

Pixel Fade::overlay() const {
    const Pixel colour = mix(from, to, progress());
    return alphaOf(colour) == 0 ? 0 : colour;
}

Pixel Screen::shownColour(const Palette& master, int index, Pixel own) const {
    const Pixel colour = shown.apply(master, index, own);
    return fade.running() ? mix(fadingFrom.apply(master, index, own), colour, fade.progress()) : colour;
}

void resetScreen(World& world) {
    world.screen = {.size = world.assets->settings.resolution};
}

void restoreScreen(World& world) {
    const auto fits = [](int side) { return side >= Screen::minSide && side <= Screen::maxSide; };
    if (!fits(world.screen.size.width) || !fits(world.screen.size.height))
        throw RuleError("the screen has an impossible size");
    world.screen.edits.check();
    world.screen.shown.check();
}

void fadeOut(World& world, Pixel colour) {
    world.screen.fadingFrom = world.screen.shown;
    startFade(world, colour | opaqueBlack);
}

void fadeIn(World& world) {
    Screen& screen = world.screen;
    screen.fadingFrom = screen.fade.out() ? screen.edits : screen.shown;
    screen.shown = screen.edits;
    startFade(world, 0);
}

void updatePalette(World& world) {
    world.screen.shown = world.screen.edits;
    world.screen.fade = {};
}

void advanceFade(World& world) {
    if (world.screen.fade.running())
        ++world.screen.fade.elapsed;
}

} // namespace scurry
