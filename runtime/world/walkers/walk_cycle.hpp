// The two frames that a walker has for each direction.
#pragma once

#include "runtime/world/world.hpp"

namespace scurry {

class WalkCycle {
public:
    static constexpr int frames = 2;

    explicit WalkCycle(const World& world) : frameTicks(world.assets->settings.walkFrameTicks) {
        if (frameTicks == 0)
            frameTicks = world.session.ticksIn(defaultFrameMilliseconds);
    }

    int frameOf(const Walker& walker) const { return walker.animation >= frameTicks ? 1 : 0; }
    int sheetFrameOf(const Walker& walker) const { return static_cast<int>(walker.facing) * frames + frameOf(walker); }
    bool isOnLastTick(const Walker& walker) const { return walker.animation >= frames * frameTicks - 1; }

    void setFrame(Walker& walker, int frame) const { walker.animation = std::clamp(frame, 0, frames - 1) * frameTicks; }
    void animate(Walker& walker) const { walker.animation = isOnLastTick(walker) ? 0 : walker.animation + 1; }

private:
    static constexpr int defaultFrameMilliseconds = 110;

    int frameTicks;
};

} // namespace scurry
