// The boxes of walkers and sprites, and the shapes that scripts tested for collisions in the last tick.
#pragma once

#include "runtime/app/window/overlays/scene.hpp"
#include "runtime/builtins/engine_host.hpp"

namespace scurry {

class HitBoxes final : public ProbeSink {
public:
    // Call before each tick, since the game in play can change.
    void listenTo(EngineHost& host);

    void note(const Probe& probe) override;
    void draw(Scene& scene) const;

private:
    const World* world = nullptr;
    std::int64_t tick = -1; // Of the probes, as the world counts.
    std::vector<Probe> probes;
};

} // namespace scurry
