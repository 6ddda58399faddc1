#include "runtime/world/slices/search.hpp"

#include "runtime/builtins/slices/topics.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/layers.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

int rootOrDefault(World& world, int root) {
    return root == 0 ? handleOf(Layer::Root) : world.slices.at(root).handle;
}

// The walk starts at `root` itself if there is no current slice.
int nextInWalk(World& world, int current, int root, bool intoChildren) {
    return current == 0 ? root : world.slices.next(world.slices.at(current).handle, root, intoChildren);
}

void addTypeCommands(Builtins& builtins) {
    builtins.topic("Slice types");
    builtins.add("slice type", {"slice"}, "Returns a slice's slicetype: constant.",
                 [](Slice& slice) { return typeNumber(slice.kind); });
    builtins.add("slice is map layer", {"slice"}, "Returns whether a slice is a map layer.",
                 [](Slice& slice) { return slice.is<MapSlice>(); });
    builtins.add(
        "first child of type", {"parent", "type"}, "Returns the backmost child of a type, or 0.",
        [](World& world, Slice& parent, int type) { return findSiblingOfType(world.slices, parent.firstChild, type); });
    builtins.add(
        "next sibling of type", {"slice", "type"}, "Returns the next sibling of a type, or 0.",
        [](World& world, Slice& slice, int type) { return findSiblingOfType(world.slices, slice.nextSibling, type); });

    for (const SliceKind& kind : scriptKinds()) {
        const std::string_view name = typeName(kind);
        const int type = typeNumber(kind);
        builtins.add(fmt::format("slice is {}", name), {"slice"},
                     fmt::format("Returns whether a slice's type is {}.", name),
                     [type](Slice& slice) { return typeNumber(slice.kind) == type; });
        builtins.add(
            fmt::format("first {} child", name), {"parent"}, fmt::format("Returns the backmost {} child, or 0.", name),
            [type](World& world, Slice& parent) { return findSiblingOfType(world.slices, parent.firstChild, type); });
        builtins.add(
            fmt::format("next {} sibling", name), {"slice"}, fmt::format("Returns the next {} sibling, or 0.", name),
            [type](World& world, Slice& slice) { return findSiblingOfType(world.slices, slice.nextSibling, type); });
    }
}

} // namespace

void addSliceSearchCommands(Builtins& builtins) {
    builtins.topic("Finding slices");
    builtins.add("script layer", {}, "Returns the slice that new slices start in.",
                 [] { return handleOf(Layer::Script); });
    builtins.add("parent slice", {"slice"}, "Returns a slice's parent, or 0.",
                 [](Slice& slice) { return slice.parent; });
    builtins.add("first child", {"parent"}, "Returns the backmost child, or 0.",
                 [](Slice& slice) { return slice.firstChild; });
    builtins.add("last child", {"parent"}, "Returns the frontmost child, or 0.",
                 [](Slice& slice) { return slice.lastChild; });
    builtins.add("next sibling", {"slice"}, "Returns the sibling just in front, or 0.",
                 [](Slice& slice) { return slice.nextSibling; });
    builtins.add("previous sibling", {"slice"}, "Returns the sibling just behind, or 0.",
                 [](Slice& slice) { return slice.previousSibling; });
    builtins.add("child count", {"parent"}, "Returns how many children a slice has.",
                 [](Slice& slice) { return slice.childCount; });
    builtins.add("slice child", {"parent", "index"}, "Returns a child, counting from 0 at the back, or 0.",
                 [](World& world, Slice& parent, int index) { return world.slices.child(parent, index); });
    builtins.add("slice child index", {"slice"}, "Returns how many siblings are behind a slice.",
                 [](World& world, Slice& slice) { return world.slices.indexOf(slice); });
    builtins.add("check parentage", {"slice", "ancestor"}, "Returns whether a slice is a descendant of another.",
                 [](World& world, Slice& slice, Slice& ancestor) { return world.slices.isAncestor(ancestor, slice); });
    builtins.add("next slice in tree", {"current", "root", "visit children"},
                 "Returns the next slice in a depth-first walk of `root` or of the whole tree, or 0. Start with 0.",
                 [](World& world, int current, int root, bool intoChildren) {
                     return nextInWalk(world, current, rootOrDefault(world, root), intoChildren);
                 });
    builtins.property(
        "get slice lookup", "set slice lookup", {"slice"}, "the code that `lookup slice` finds a slice by.",
        [](Slice& slice) { return slice.lookup; }, [](Slice& slice, int code) { setLookup(slice, code); });
    builtins.add("lookup slice", {"code", "root"},
                 "Returns the first slice with a lookup code, in `root` or the whole tree, or 0.",
                 [](World& world, int code, int root) {
                     root = rootOrDefault(world, root);
                     return findLookup(world.slices, code, root, root);
                 });
    builtins.add("lookup next slice", {"code", "current", "root"},
                 "Returns the next slice after `current` with a lookup code, or 0.",
                 [](World& world, int code, int current, int root) {
                     root = rootOrDefault(world, root);
                     return findLookup(world.slices, code, root, nextInWalk(world, current, root, true));
                 });
    builtins.add("lookup ancestor", {"code", "slice"}, "Returns the nearest ancestor with a lookup code, or 0.",
                 [](World& world, int code, Slice& slice) { return findAncestor(world.slices, code, slice); });
    builtins.add("get slice lookup name", {"string", "code", "use default"},
                 "Puts the name of a lookup code in a string. A code without one gives nothing or, with `use default`, "
                 "\"Lookup\" and its number.",
                 [](World& world, StringSlot string, int code, bool useDefault) {
                     const std::string name = lookupName(world, code);
                     string.assign(name.empty() && useDefault && code != 0 ? fmt::format("Lookup{}", code) : name);
                     return string.id;
                 });
    addTypeCommands(builtins);
}

} // namespace scurry
