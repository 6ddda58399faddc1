// The boxes of walkers and sprites, and the shapes that scripts tested for collisions in the last tick.
#pragma once

#include "runtime/app/window/overlays/scene.hpp"
#include "runtime/builtins/probe.hpp"

namespace scurry {

class RunThrough;

class HitBoxes final : public ProbeSink {
public:
    explicit HitBoxes(const RunThrough& run) : run(run) {}

    void note(const Probe& probe) override;
    void draw(Scene& scene) const;

private:
    const RunThrough& run;
    std::int64_t tick = -1; // Of the probes, as the world counts.
    std::vector<Probe> probes;
};

} // namespace scurry
