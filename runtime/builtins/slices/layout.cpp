#include "runtime/world/slices/layout.hpp"

#include "runtime/builtins/slices/topics.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

using OptionalEdge = InRange<-1, 2>;

// How far one of a slice's points is from its anchor.
Point fromAnchor(const World& world, const Slice& slice, Edge edge) {
    const Size size = sizeOf(world, slice);
    return offsetOf({edge, edge}, size) - offsetOf(slice.anchor, size);
}

void realign(Slice& slice, Edges align, int anchorX, int anchorY) {
    slice.align = align;
    slice.anchor = {anchorX < 0 ? slice.anchor.x : static_cast<Edge>(anchorX),
                    anchorY < 0 ? slice.anchor.y : static_cast<Edge>(anchorY)};
}

template <int Point::* axis, Edge Edges::* edgeAxis>
void addAxisCommands(Builtins& builtins, std::string_view letter, std::string_view direction) {
    const auto named = [&](std::string_view pattern) { return fmt::format(fmt::runtime(pattern), letter, direction); };
    builtins.property(named("slice {0}"), named("set slice {0}"), {"slice"},
                      named("a slice's {0}, from the point of its parent that it is aligned to."),
                      [](Slice& slice) -> int& { return slice.position.*axis; });
    builtins.property(
        named("slice screen {0}"), named("set slice screen {0}"), {"slice"},
        named("the {0} on screen of a slice's anchor."),
        [](World& world, Slice& slice) { return screenAnchor(world, slice).*axis; },
        [](World& world, Slice& slice, int to) { slice.position.*axis += to - screenAnchor(world, slice).*axis; });
    builtins.property(
        named("slice edge {0}"), named("set slice edge {0}"), {"slice", "edge"},
        named("the {0} of a slice's edge or centre, measured as `slice {0}` is."),
        [](World& world, Slice& slice, Edge edge) {
            return slice.position.*axis + fromAnchor(world, slice, edge).*axis;
        },
        [](World& world, Slice& slice, Edge edge, int to) {
            slice.position.*axis = to - fromAnchor(world, slice, edge).*axis;
        });
    builtins.property(named("get {1} align"), named("set {1} align"), {"slice"},
                      named("the edge: of its parent that a slice's {0} is measured from."),
                      [](Slice& slice) -> Edge& { return slice.align.*edgeAxis; });
    builtins.property(named("get {1} anchor"), named("set {1} anchor"), {"slice"},
                      named("the edge: of a slice that its {0} is measured to."),
                      [](Slice& slice) -> Edge& { return slice.anchor.*edgeAxis; });
}

Slice& withSizeAccess(Slice& slice) {
    if (!slice.fills && !slice.is<TextSlice>())
        slice.sizeAccess = slice.is<SpriteSlice>() ? SizeAccess::Read : SizeAccess::Write;
    return slice;
}

void addSizeCommands(Builtins& builtins) {
    builtins.topic("Sizing slices");
    builtins.property(
        "slice width", "set slice width", {"slice"}, "a slice's width.",
        [](World& world, Slice& slice) { return sizeOf(world, withSizeAccess(slice)).width; },
        [](Slice& slice, int width) { adjustableSize(withSizeAccess(slice)).width = width; });
    builtins.property(
        "slice height", "set slice height", {"slice"}, "a slice's height.",
        [](World& world, Slice& slice) { return sizeOf(world, withSizeAccess(slice)).height; },
        [](Slice& slice, int height) { adjustableSize(withSizeAccess(slice)).height = height; });
    builtins.add("set slice size", {"slice", "width", "height"}, "Sets a slice's width and height.",
                 [](Slice& slice, int width, int height) { adjustableSize(withSizeAccess(slice)) = {width, height}; });
    builtins.property(
        "is filling parent", "fill parent", {"slice"},
        "whether a slice covers all the room inside its parent's padding.", [](Slice& slice) { return slice.fills; },
        [](World& world, Slice& slice, bool fills) { setFilling(world, slice, fills); });

    const std::pair<std::string_view, int Padding::*> sides[] = {
        {"left", &Padding::left}, {"top", &Padding::top}, {"right", &Padding::right}, {"bottom", &Padding::bottom}};
    for (const auto& [name, side] : sides)
        builtins.property(fmt::format("get {} padding", name), fmt::format("set {} padding", name), {"slice"},
                          fmt::format("the gap between a slice's {} edge and its children.", name),
                          [side = side](Slice& slice) -> int& { return slice.padding.*side; });
    builtins.add("set padding", {"slice", "pixels"}, "Sets the padding on all four sides.",
                 [](Slice& slice, int pixels) { slice.padding = {pixels, pixels, pixels, pixels}; });
}

} // namespace

void addSliceLayoutCommands(Builtins& builtins) {
    builtins.topic("Placing slices");
    addAxisCommands<&Point::x, &Edges::x>(builtins, "x", "horiz");
    addAxisCommands<&Point::y, &Edges::y>(builtins, "y", "vert");
    builtins.add("put slice", {"slice", "x", "y"}, "Sets a slice's x and y.",
                 [](Slice& slice, int x, int y) { slice.position = {x, y}; });
    builtins.add("put slice screen", {"slice", "x", "y"}, "Moves a slice so that its anchor is at a screen pixel.",
                 [](World& world, Slice& slice, int x, int y) { putOnScreen(world, slice, {x, y}); });
    builtins.add("center slice", {"slice"}, "Aligns and anchors a slice at the centre.",
                 [](Slice& slice) { slice.align = slice.anchor = {Edge::Centre, Edge::Centre}; });
    builtins.add("realign slice", {"slice", "horiz align", "vert align", "horiz anchor", "vert anchor"},
                 "Sets a slice's alignment, and each anchor that is not -1.",
                 [](Slice& slice, Edge x, Edge y, OptionalEdge anchorX, OptionalEdge anchorY) {
                     realign(slice, {x, y}, anchorX, anchorY);
                 });
    builtins.add("gently realign slice", {"slice", "horiz align", "vert align", "horiz anchor", "vert anchor"},
                 "Realigns a slice, and puts its anchor back where the old one was on screen.",
                 [](World& world, Slice& slice, Edge x, Edge y, OptionalEdge anchorX, OptionalEdge anchorY) {
                     const Point place = screenAnchor(world, slice);
                     realign(slice, {x, y}, anchorX, anchorY);
                     putOnScreen(world, slice, place);
                 });
    builtins.add("clamp slice", {"slice", "within"}, "Moves a slice the least that puts it inside another on screen.",
                 [](World& world, Slice& slice, Slice& bounds) { clampInside(world, slice, bounds); });
    addSizeCommands(builtins);
}

} // namespace scurry
