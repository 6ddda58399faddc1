#include "runtime/world/slices/layout.hpp"

#include "runtime/world/ui/text_layout.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

Rect transposed(Rect area) {
    return {area.y, area.x, area.height, area.width};
}

// For a panel whose children are side by side.
Rect panelShare(const PanelSlice& panel, Rect inside, int index) {
    const int shared = inside.width - panel.padding;
    const int primary = static_cast<int>(std::int64_t{shared} * panel.percent / 100) + panel.pixels;
    const int first = panel.primary == 0 ? primary : shared - primary;
    if (index == 0)
        return {inside.x, inside.y, first, inside.height};
    return {inside.x + first + panel.padding, inside.y, shared - first, inside.height};
}

// The shortest move that puts one rectangle inside another.
Point moveInside(Rect area, Rect bounds) {
    const auto along = [](int before, int after) { return before > 0 ? before : std::min(after, 0); };
    return {along(bounds.x - area.x, bounds.right() - area.right()),
            along(bounds.y - area.y, bounds.bottom() - area.bottom())};
}

// Whether the place of a slice's top left follows from that of its parent alone, as it does for most.
bool hangsFromCorner(const Slices& slices, const Slice& slice) {
    const auto atStart = [](Edges edges) { return edges.x == Edge::Start && edges.y == Edge::Start; };
    return slice.parent != 0 && !dividesItsArea(slices[slice.parent]) &&
           (slice.fills || (atStart(slice.align) && atStart(slice.anchor)));
}

void refuseIfSprite(const Slice& slice) {
    if (slice.is<SpriteSlice>())
        throw RuleError("a sprite slice is always the size of its picture");
}

} // namespace

Size cellSize(const GridSlice& grid, Size size) {
    return {size.width / std::max(grid.columns, 1), size.height / std::max(grid.rows, 1)};
}

Rect roomFor(const Slice& parent, Rect area, int index) {
    if (const auto* grid = std::get_if<GridSlice>(&parent.kind)) {
        const int columns = std::max(grid->columns, 1);
        const Size cell = cellSize(*grid, area.size());
        area = Rect::at(area.corner() + Point{index % columns * cell.width, index / columns * cell.height}, cell);
    }
    const Rect inside = padded(area, parent.padding);
    if (const auto* panel = std::get_if<PanelSlice>(&parent.kind)) {
        if (index > 1)
            return Rect::at(area.corner(), {});
        return panel->vertical ? transposed(panelShare(*panel, transposed(inside), index))
                               : panelShare(*panel, inside, index);
    }
    return inside;
}

bool isShown(const Slices& slices, const Slice& slice) {
    if (slice.parent == 0)
        return slice.visible;
    const Slice& parent = slices[slice.parent];
    if (const auto* select = std::get_if<SelectSlice>(&parent.kind))
        return slices.child(parent, select->index) == slice.handle;
    return slice.visible && !(parent.is<PanelSlice>() && slices.indexOf(slice) > 1);
}

Size ownSize(const Slice& slice) {
    const auto* text = std::get_if<TextSlice>(&slice.kind);
    if (!text)
        return slice.size;
    if (!text->wrap || slice.size.width <= 0)
        return measureText(text->text);
    return {slice.size.width, measureText(text->text, slice.size.width).height};
}

Rect screenRect(const World& world, const Slice& slice) {
    if (slice.parent == 0)
        return placeIn(Rect::at({}, world.screen.size), slice);
    if (!slice.fills && hangsFromCorner(world.slices, slice)) {
        Point offset;
        const Slice* base = &slice;
        for (; hangsFromCorner(world.slices, *base); base = &world.slices[base->parent]) {
            const Padding& padding = world.slices[base->parent].padding;
            offset += Point{padding.left, padding.top} + (base->fills ? Point{} : base->position);
        }
        return Rect::at(screenRect(world, *base).corner() + offset, ownSize(slice));
    }
    const Slice& parent = world.slices[slice.parent];
    const int index = dividesItsArea(parent) ? world.slices.indexOf(slice) : 0;
    return placeIn(roomFor(parent, screenRect(world, parent), index), slice);
}

Point screenAnchor(const World& world, const Slice& slice) {
    const Rect area = screenRect(world, slice);
    return area.corner() + offsetOf(slice.anchor, area.size());
}

void putOnScreen(const World& world, Slice& slice, Point anchor) {
    slice.position += anchor - screenAnchor(world, slice);
}

Size& adjustableSize(Slice& slice) {
    refuseIfSprite(slice);
    if (slice.fills)
        throw RuleError("a slice that fills its parent cannot be resized");
    if (slice.is<TextSlice>() && !slice.as<TextSlice>().wrap)
        throw RuleError("a text slice is the size of its text unless it wraps");
    return slice.size;
}

void setFilling(const World& world, Slice& slice, bool fills) {
    refuseIfSprite(slice);
    slice.size = sizeOf(world, slice);
    slice.fills = fills;
    slice.placesItself = slice.parent != 0 && placesItself(slice, world.slices[slice.parent]);
    slice.sizeAccess = SizeAccess::Unknown;
}

void clampInside(const World& world, Slice& slice, const Slice& bounds) {
    if (slice.fills)
        throw RuleError("a slice that fills its parent cannot be moved");
    slice.position += moveInside(screenRect(world, slice), screenRect(world, bounds));
}

void scrollTo(World& world, Slice& scroller, const Slice& descendant, bool insidePadding) {
    if (!world.slices.isAncestor(scroller, descendant))
        throw RuleError("the slice to scroll to is not inside the one that scrolls");
    const Rect bounds = padded(screenRect(world, scroller), insidePadding ? scroller.padding : Padding{});
    const Point move = moveInside(screenRect(world, descendant), bounds);
    for (int child = scroller.firstChild; child != 0; child = world.slices[child].nextSibling)
        world.slices[child].position += move;
}

} // namespace scurry
