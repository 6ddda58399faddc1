// Where slices are. Nothing is stored, so the answers are always up to date.
#pragma once

#include "runtime/world/slices/slices.hpp"

namespace scurry {

struct World;

// How far into something of this size one of its points lies.
inline Point offsetOf(Edges edges, Size size) {
    const auto along = [](Edge edge, int length) {
        return edge == Edge::Start ? 0 : edge == Edge::Centre ? length / 2 : length;
    };
    return {along(edges.x, size.width), along(edges.y, size.height)};
}

inline Rect padded(Rect area, const Padding& padding) {
    return {area.x + padding.left, area.y + padding.top, area.width - padding.left - padding.right,
            area.height - padding.top - padding.bottom};
}

inline bool dividesItsArea(const Slice& parent) {
    return parent.is<GridSlice>() || parent.is<PanelSlice>();
}

// What Slice::placesItself must be set to, whenever its parent, its type or its filling changes.
inline bool placesItself(const Slice& slice, const Slice& parent) {
    return !slice.fills && !slice.is<TextSlice>() && !dividesItsArea(parent);
}

Size cellSize(const GridSlice& grid, Size size);

// The room that a parent which covers `area` gives to its child number `index`.
Rect roomFor(const Slice& parent, Rect area, int index);

// Whether a slice is visible and not passed over by a select or panel parent. Its ancestors may still hide it.
bool isShown(const Slices& slices, const Slice& slice);

// Its `size`, unless it is text. Filling is not taken into account.
Size ownSize(const Slice& slice);

inline Rect placeIn(Rect room, const Slice& slice) {
    if (slice.fills)
        return room;
    const Size size = slice.is<TextSlice>() ? ownSize(slice) : slice.size;
    return Rect::at(room.corner() + offsetOf(slice.align, room.size()) - offsetOf(slice.anchor, size) + slice.position,
                    size);
}

// Calls `visit(child, area, room)` for each child of a parent that covers `area`, from the back, until it returns
// false. Returns whether all were visited.
template <class Visit>
bool visitChildren(const Slices& slices, const Slice& parent, Rect area, bool shownOnly, Visit visit) {
    const bool divides = dividesItsArea(parent);
    const bool chooses = parent.is<SelectSlice>() || parent.is<PanelSlice>();
    const Rect inside = padded(area, parent.padding);
    int index = 0;
    for (int handle = parent.firstChild; handle != 0; handle = slices[handle].nextSibling, ++index) {
        const Slice& child = slices[handle];
        if (shownOnly && !(chooses ? isShown(slices, child) : child.visible))
            continue;
        const Rect room = divides ? roomFor(parent, area, index) : inside;
        if (!visit(child, placeIn(room, child), room))
            return false;
    }
    return true;
}

// These take time in proportion to the depth of the slice.
Rect screenRect(const World& world, const Slice& slice);
Point screenAnchor(const World& world, const Slice& slice);

// Moves a slice so that its anchor is at a screen pixel.
void putOnScreen(const World& world, Slice& slice, Point anchor);

// Its `size`, unless it fills its parent or is text.
inline Size sizeOf(const World& world, const Slice& slice) {
    return slice.fills ? screenRect(world, slice).size() : slice.is<TextSlice>() ? ownSize(slice) : slice.size;
}

// Its `size`, to be changed. Throws RuleError if something else decides that.
Size& adjustableSize(Slice& slice);

// A slice that stops filling keeps the size that it had.
void setFilling(const World& world, Slice& slice, bool fills);

// Moves a slice the least that puts it inside another. If it is too large, its top left is kept in.
void clampInside(const World& world, Slice& slice, const Slice& bounds);

// Moves all of a slice's children the least that brings one of its descendants inside it.
void scrollTo(World& world, Slice& scroller, const Slice& descendant, bool insidePadding);

} // namespace scurry
