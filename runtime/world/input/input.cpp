#include "runtime/world/input/input.hpp"

#include "runtime/world/world.hpp"

#include <cstdlib>

namespace scurry {

void Mouse::update(const InputSample& sample) {
    clicks = sample.mouseStruck;
    releases = (held | clicks) & ~sample.mouseHeld;
    held = sample.mouseHeld;
    wheel = sample.wheel;
    moved = sample.mouse != lastSampled;
    if (moved)
        put(sample.mouse);
    lastSampled = sample.mouse;
    wasPut = false;
}

void Mouse::put(Point target) {
    position = target;
    if (region)
        position = {std::max(region->x, std::min(target.x, region->right() - 1)),
                    std::max(region->y, std::min(target.y, region->bottom() - 1))};
    wasPut = true;
}

void Input::update(const InputSample& sample, const Session& session) {
    keys.update(sample, session);
    mouse.update(sample);
    pads = sample.pads;
    if (!typed.empty() || !sample.typed.empty())
        typed = sample.typed;
}

bool Input::anythingPressed() const {
    return keys.state(key::Any).active() || (mouse.enabled && (mouse.held | mouse.releases) != 0);
}

int Input::axisPosition(int axisNumber, int player) const {
    int furthest = 0;
    if (axisNumber >= 0 && axisNumber < axis::Count)
        for (int owner = 1; owner <= playerCount; ++owner) {
            const int position = pads[owner - 1].axes[axisNumber];
            if ((player == 0 || player == owner) && std::abs(position) > std::abs(furthest))
                furthest = position;
        }
    return furthest;
}

void restoreInput(World& world) {
    std::optional<Rect>& region = world.input.mouse.region;
    if (region)
        region = region->intersection(Rect::at({}, world.screen.size));
    if (region && region->empty())
        region.reset();
}

} // namespace scurry
