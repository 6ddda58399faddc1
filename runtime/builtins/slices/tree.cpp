#include "runtime/builtins/slices/topics.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

// Games with numbered collections probe for them.
int loadCollection(World& world, int id) {
    constexpr int highestNumber = 32'767;
    const auto& collections = world.assets->collections;
    return id >= 0 && id <= highestNumber && !collections.find(id) ? 0 : instantiate(world, id);
}

void putBeside(World& world, Slice& slice, const Slice& sibling, int before) {
    if (&slice == &sibling)
        throw RuleError("a slice cannot be put beside itself");
    moveInTree(world.slices, slice, sibling.parent, before);
}

void addOrderCommands(Builtins& builtins) {
    builtins.topic("Ordering slices");
    builtins.add("slice to front", {"slice"}, "Puts a slice in front of its siblings.",
                 [](World& world, Slice& slice) { moveInTree(world.slices, slice, slice.parent, 0); });
    builtins.add("slice to back", {"slice"}, "Puts a slice behind its siblings.", [](World& world, Slice& slice) {
        moveInTree(world.slices, slice, slice.parent, world.slices[slice.parent].firstChild);
    });
    builtins.add("move slice below", {"slice", "other"}, "Makes a slice the sibling just behind another.",
                 [](World& world, Slice& slice, Slice& other) { putBeside(world, slice, other, other.handle); });
    builtins.add("move slice above", {"slice", "other"}, "Makes a slice the sibling just in front of another.",
                 [](World& world, Slice& slice, Slice& other) { putBeside(world, slice, other, other.nextSibling); });
    builtins.property("get sort order", "set sort order", {"slice"},
                      "the number that `sort children` orders a slice by.",
                      [](Slice& slice) -> int& { return slice.sortOrder; });
    builtins.add("sort children", {"parent", "wipe"},
                 "Orders children by sort order, lowest at the back. With `wipe`, their sort orders then become 0.",
                 [](World& world, Slice& parent, bool wipe) {
                     sortChildren(world, parent, Autosort::SortOrder);
                     for (int child = parent.firstChild; wipe && child != 0; child = world.slices[child].nextSibling)
                         world.slices[child].sortOrder = 0;
                 });
    builtins.add("y sort children", {"parent"}, "Orders children by y, lowest at the back.",
                 [](World& world, Slice& parent) { sortChildren(world, parent, Autosort::Y); });
    builtins.property(
        "get child autosort", "set child autosort", {"parent"},
        "how a slice's children are sorted on every tick, as an autosort: constant.",
        [](Slice& parent) { return parent.autosort; },
        [](World& world, Slice& parent, InRange<0, 5> order) {
            parent.autosort = static_cast<Autosort>(order.value);
            world.slices.wake(parent);
        });
}

void addAppearanceCommands(Builtins& builtins) {
    builtins.topic("Showing and blending slices");
    builtins.property(
        "get slice visible", "set slice visible", {"slice"}, "whether a slice and its descendants are drawn.",
        [](World& world, Slice& slice) { return isShown(world.slices, slice); },
        [](Slice& slice, bool visible) { slice.visible = visible; });
    builtins.add("set sprite visible", {"slice", "visible"}, "Does the same as `set slice visible`.",
                 [](Slice& slice, bool visible) { slice.visible = visible; });
    builtins.property("get slice clipping", "set slice clipping", {"slice"},
                      "whether a slice's children are cut off at its padding.",
                      [](Slice& slice) -> bool& { return slice.clips; });
    builtins.property(
        "get opacity", "set opacity", {"slice"}, "the opacity of a sprite or map layer, from 0 to 100.",
        [](Slice& slice) { return slice.blends ? slice.opacity : 100; },
        [](Slice& slice, Clamped<0, 100> percent) {
            blendable(slice).opacity = percent;
            slice.blends |= percent < 100;
        });
    builtins.property(
        "get blend mode", "set blend mode", {"slice"}, "the blend: constant of a sprite or map layer.",
        [](Slice& slice) { return slice.blends ? slice.blend : Blend::Normal; },
        [](Slice& slice, InRange<0, 2> mode) {
            blendable(slice).blend = static_cast<Blend>(mode.value);
            slice.blends = true;
        });
    builtins.property(
        "get blending enabled", "set blending enabled", {"slice"}, "whether a slice's opacity and blend mode apply.",
        [](Slice& slice) { return slice.blends; },
        [](Slice& slice, bool enabled) { blendable(slice).blends = enabled; });
}

} // namespace

void addSliceTreeCommands(Builtins& builtins) {
    builtins.topic("Slices");
    builtins.add(
        "load slice collection", {"collection"},
        "Makes the slices that a file in slices/ describes, and returns the top one, or 0 if no file has that number.",
        loadCollection);
    builtins.add("clone slice", {"slice", "with children"}, "Returns a copy of a slice, placed just behind it.",
                 [](World& world, Slice& slice, bool deep) { return cloneSlice(world, slice.handle, deep); });
    builtins.add("free slice", {"slice"}, "Deletes a slice and its descendants. Ignores 0 and one already freed.",
                 [](World& world, int handle) { freeSlice(world.slices, handle); });
    builtins.add("free slice children", {"parent"}, "Deletes a slice's descendants.",
                 [](World& world, Slice& parent) { freeChildren(world.slices, parent); });
    builtins.add("slice is valid", {"slice"}, "Returns whether a number is the handle of a slice that still exists.",
                 [](World& world, int handle) { return world.slices.find(handle) != nullptr; });
    builtins.add("set parent", {"slice", "parent"}, "Makes a slice the last child of another, keeping its x and y.",
                 [](World& world, Slice& slice, Slice& parent) { moveInTree(world.slices, slice, parent.handle, 0); });
    builtins.add("gently reparent", {"slice", "parent"},
                 "Makes a slice the last child of another, keeping its place on screen.",
                 [](World& world, Slice& slice, Slice& parent) {
                     const Point place = screenAnchor(world, slice);
                     moveInTree(world.slices, slice, parent.handle, 0);
                     putOnScreen(world, slice, place);
                 });
    builtins.property("get slice extra", "set slice extra", {"slice", "index"},
                      "one of a slice's extra values. A negative index counts from the end.",
                      [](Slice& slice, int index) -> int& {
                          Array& extra = slice.extraData();
                          return extra[elementPosition(extra, index)];
                      });
    addOrderCommands(builtins);
    addAppearanceCommands(builtins);
}

} // namespace scurry
