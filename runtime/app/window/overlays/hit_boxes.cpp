#include "runtime/app/window/overlays/hit_boxes.hpp"

#include "runtime/app/run_through.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/walkers/walker_slices.hpp"

namespace scurry {
namespace {

constexpr std::size_t mostProbes = 20'000;
constexpr Pixel spriteColour = 0x90'ff'ff'ff;
constexpr Pixel walkerColour = 0xff'3d'c8'ff;
constexpr Pixel missColour = 0xff'ff'ee'33;
constexpr Pixel hitColour = 0xff'ff'33'33;

void drawBoxesUnder(Scene& scene, const Slice& parent, Rect parentArea) {
    visitChildren(scene.world.slices, parent, parentArea, true, [&](const Slice& child, Rect area, Rect) {
        if (child.is<SpriteSlice>())
            scene.outline(area, spriteColour);
        drawBoxesUnder(scene, child, area);
        if (isWalker(child))
            scene.outline(area, walkerColour);
        return true;
    });
}

void drawProbe(Scene& scene, const Probe& probe) {
    const Pixel colour = probe.hit ? hitColour : missColour;
    const Rect area = Rect::at(probe.area.corner() + scene.mapOrigin, probe.area.size());
    if (probe.form == Probe::Form::Circle)
        scene.ellipse(area, colour);
    else if (probe.form == Probe::Form::Box)
        scene.outline(area, colour);
    else if (const Slice* slice = scene.world.slices.find(probe.slice))
        scene.outline(screenRect(scene.world, *slice), colour);
}

} // namespace

void HitBoxes::note(const Probe& probe) {
    const std::int64_t now = run.world().session.tick;
    if (tick != now)
        probes.clear();
    tick = now;
    if (probes.size() < mostProbes)
        probes.push_back(probe);
}

void HitBoxes::draw(Scene& scene) const {
    const Slice& root = scene.world.slices[handleOf(Layer::Root)];
    drawBoxesUnder(scene, root, screenRect(scene.world, root));
    if (tick + 1 != scene.world.session.tick)
        return;
    // A shape is often tested against many others, and its one hit must not be drawn over.
    for (const bool hit : {false, true})
        for (const Probe& probe : probes)
            if (probe.hit == hit)
                drawProbe(scene, probe);
}

} // namespace scurry
