#include "runtime/world/slices/motion.hpp"

#include "runtime/world/slices/layout.hpp"
#include "runtime/world/slices/sprites.hpp"
#include "runtime/world/world.hpp"

#include <cmath>

namespace scurry {
namespace {

// Covers an equal share of what is left, so a slice that a script moves meanwhile still arrives on time.
void seekTarget(Slice& slice, int Point::* axis) {
    constexpr double pixel = 1 << 30;
    Motion& motion = slice.motion;
    const double distance = static_cast<double>(motion.target.*axis) - slice.position.*axis;
    const double share = motion.residue.*axis / pixel + distance / motion.targetTicks;
    const double step = std::nearbyint(share);
    motion.residue.*axis = static_cast<int>((share - step) * pixel);
    slice.position.*axis += static_cast<int>(static_cast<std::int64_t>(step));
}

void applyVelocity(Slice& slice, int Point::* axis) {
    int& ticks = slice.motion.velocityTicks.*axis;
    slice.position.*axis += slice.motion.velocity.*axis;
    if (ticks > 0 && --ticks == 0)
        slice.motion.velocity.*axis = 0;
}

void move(Slice& slice) {
    Motion& motion = slice.motion;
    if (motion.targetTicks > 0) {
        seekTarget(slice, &Point::x);
        seekTarget(slice, &Point::y);
        if (--motion.targetTicks == 0)
            slice.position = motion.target;
    }
    applyVelocity(slice, &Point::x);
    applyVelocity(slice, &Point::y);
}

} // namespace

void setVelocity(Slices& slices, Slice& slice, int Point::* axis, int speed, int ticks) {
    slice.motion.velocity.*axis = ticks == 0 ? 0 : speed;
    slice.motion.velocityTicks.*axis = ticks;
    slice.motion.targetTicks = 0;
    slices.wake(slice);
}

void setTarget(Slices& slices, Slice& slice, Point target, int ticks) {
    if (ticks < 1)
        throw RuleError("a move must take at least 1 tick");
    slice.motion = {.target = target, .targetTicks = ticks};
    slices.wake(slice);
}

void sortChildren(World& world, Slice& parent, Autosort order) {
    if (order == Autosort::Off)
        return;
    if (order == Autosort::SortOrder)
        return world.slices.sortChildren(parent, [](const Slice& child) { return child.sortOrder; });
    if (order == Autosort::Y)
        return world.slices.sortChildren(parent, [](const Slice& child) { return child.position.y; });
    const Edges edge{.y = order == Autosort::Top ? Edge::Start : order == Autosort::Centre ? Edge::Centre : Edge::End};
    const Rect room = roomFor(parent, screenRect(world, parent), 0);
    // As in the OHRRPGCE, the edges are those of `slice edge y`, which leaves out alignment.
    world.slices.sortChildren(parent, [&](const Slice& child) {
        const Size size = placeIn(room, child).size();
        return child.position.y - offsetOf(child.anchor, size).y + offsetOf(edge, size).y;
    });
}

void moveSlices(World& world) {
    world.slices.visitAwake([](Slice& slice) {
        move(slice);
        auto* sprite = std::get_if<SpriteSlice>(&slice.kind);
        return (sprite && advanceSprite(*sprite)) || slice.motion.moving() || slice.autosort != Autosort::Off;
    });
}

void autosortSlices(World& world) {
    world.slices.visitAwake([&](Slice& slice) {
        sortChildren(world, slice, slice.autosort);
        return true;
    });
}

} // namespace scurry
