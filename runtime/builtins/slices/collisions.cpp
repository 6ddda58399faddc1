#include "runtime/builtins/slices/near_collision.hpp"
#include "runtime/builtins/slices/topics.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/slices/search.hpp"

namespace scurry {
namespace {

[[gnu::noinline]] void noteSlices(EngineHost& host, bool hit, int slice, int other) {
    host.noteProbe({.form = Probe::Form::Slice, .slice = slice, .hit = hit});
    if (other != 0)
        host.noteProbe({.form = Probe::Form::Slice, .slice = other, .hit = hit});
}

// Gives back `hit`. An `other` of 0 is none.
bool noted(EngineHost& host, bool hit, int slice, int other = 0) {
    if (host.probes != nullptr) [[unlikely]]
        noteSlices(host, hit, slice, other);
    return hit;
}

[[gnu::noinline]] bool collideOnScreen(const World& world, const Slice& a, const Slice& b) {
    return collide(screenRect(world, a), screenRect(world, b));
}

[[gnu::flatten]] bool slicesCollide(const World& world, const Slice& a, const Slice& b) {
    using Record = DirectFormula::Record<Slice>;
    DirectFormula direct;
    const int hit =
        collideNearby(direct, Record{&a}, Record{&b}, [&](int link) { return Record{&world.slices[link]}; });
    return direct.holds ? hit != 0 : collideOnScreen(world, a, b);
}

} // namespace

void addSliceCollisionCommands(Builtins& builtins) {
    builtins.topic("Slice collisions");
    builtins.add("slice collide", {"slice", "other"}, "Returns whether the rectangles of two slices overlap on screen.",
                 [](EngineHost& host, Slice& a, Slice& b) {
                     return noted(host, slicesCollide(*host.world, a, b), a.handle, b.handle);
                 });
    builtins.add("slice collide point", {"slice", "x", "y"}, "Returns whether a screen pixel is inside a slice.",
                 [](EngineHost& host, Slice& slice, int x, int y) {
                     return noted(host, screenRect(*host.world, slice).contains({x, y}), slice.handle);
                 });
    builtins.add("slice contains", {"outer", "inner"}, "Returns whether one slice wholly covers another on screen.",
                 [](World& world, Slice& outer, Slice& inner) {
                     const Rect bounds = screenRect(world, outer);
                     const Rect area = screenRect(world, inner);
                     return bounds.contains(area.corner()) && bounds.contains({area.right() - 1, area.bottom() - 1});
                 });
    builtins.add("slice at pixel", {"parent", "x", "y", "index", "descend", "visible only"},
                 "Returns one of the slices under `parent` that cover a screen pixel, counting from the back, or 0. An "
                 "index of -1 counts them.",
                 [](World& world, Slice& parent, int x, int y, int index, bool descend, bool shownOnly) {
                     return findHit(world, parent, {x, y, 1, 1}, {index, descend, shownOnly});
                 });
    builtins.add("find colliding slice", {"parent", "slice", "index", "descend", "visible only"},
                 "Returns one of the slices under `parent` that overlap a slice, counting from the back, or 0. An "
                 "index of -1 counts them.",
                 [](EngineHost& host, Slice& parent, Slice& slice, int index, bool descend, bool shownOnly) {
                     const World& world = *host.world;
                     const int found =
                         findHit(world, parent, screenRect(world, slice), {index, descend, shownOnly, slice.handle});
                     noted(host, found != 0, slice.handle, index < 0 ? 0 : found);
                     return found;
                 });
}

} // namespace scurry
