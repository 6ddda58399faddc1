#include "runtime/world/slices/editing.hpp"

#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/slices/sprites.hpp"
#include "runtime/world/stored_data.hpp"
#include "runtime/world/world.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

void refuseIfLocked(const Slice& slice, std::string_view action) {
    if (slice.locked)
        throw RuleError(fmt::format("this slice belongs to the engine, and cannot be {}", action));
}

int copyOne(World& world, int original, int parent) {
    SliceProperties properties = world.slices[original];
    if (properties.is<SpecialSlice>())
        properties.kind = ContainerSlice{};
    properties.lookup = std::max(properties.lookup, 0);
    return createFrom(world, parent, std::move(properties)).handle;
}

void copyChildren(World& world, int original, int copy) {
    for (int child = world.slices[original].firstChild; child != 0; child = world.slices[child].nextSibling)
        copyChildren(world, child, copyOne(world, child, copy));
}

} // namespace

int createScriptSlice(World& world, SliceKind kind, Size size) {
    Slice& slice = world.slices.create(handleOf(Layer::Script), std::move(kind));
    slice.size = size;
    return slice.handle;
}

Slice& createFrom(World& world, int parent, SliceProperties properties) {
    reserveStoredData(world, properties.dataBytes());
    Slice& slice = world.slices.create(parent, {});
    static_cast<SliceProperties&>(slice) = std::move(properties);
    slice.placesItself = placesItself(slice, world.slices[parent]);
    if (slice.is<SpriteSlice>())
        findPicture(world, slice);
    world.slices.wake(slice);
    return slice;
}

int cloneSlice(World& world, int handle, bool withChildren) {
    Slices& slices = world.slices;
    const int parent = slices[handle].parent;
    if (parent == 0)
        throw RuleError("the root slice cannot be copied");
    const int copy = copyOne(world, handle, parent);
    try {
        if (withChildren)
            copyChildren(world, handle, copy);
    } catch (const RuleError&) {
        slices.free(copy);
        throw;
    }
    slices.attach(slices[copy], slices[parent], handle);
    return copy;
}

void freeSlice(Slices& slices, int handle) {
    if (handle == 0 || (handle >= Slices::firstHandle && !slices.find(handle)))
        return;
    refuseIfLocked(slices.at(handle), "freed");
    slices.free(handle);
}

void freeChildren(Slices& slices, const Slice& parent) {
    for (int child = parent.firstChild; child != 0;) {
        const Slice& slice = slices[std::exchange(child, slices[child].nextSibling)];
        if (!slice.locked)
            slices.free(slice.handle);
    }
}

void moveInTree(Slices& slices, Slice& slice, int parent, int before) {
    if (parent == 0)
        throw RuleError("the root slice has no siblings");
    if (parent != slice.parent)
        refuseIfLocked(slice, "given another parent");
    slices.attach(slice, slices[parent], before);
}

void setLookup(Slice& slice, int code) {
    if (code < 0 || slice.lookup < 0)
        throw RuleError("negative lookup codes belong to the engine, and cannot be set or changed");
    slice.lookup = code;
}

void setStyle(const World& world, RectSlice& rect, int style) {
    if (style != -1) {
        const BoxStyle& box = boxStyleOf(world, style);
        rect.foreground = box.edge;
        rect.background = box.fill;
        rect.border = style;
    }
    rect.style = style;
    rect.rawBorder = -1;
}

int borderSpriteOf(const World& world, const RectSlice& rect) {
    if (rect.rawBorder >= 0)
        return rect.rawBorder;
    return rect.border >= 0 && rect.border < ui::boxStyleCount ? boxStyleOf(world, rect.border).border
                                                               : std::min(rect.border, RectSlice::lineBorder);
}

void setCover(RectSlice& rect, Translucency translucency, int percent) {
    const bool partial = percent > 0 && percent < 100;
    rect.translucency = partial ? translucency : percent <= 0 ? Translucency::Hollow : Translucency::Solid;
    rect.fuzziness = partial ? percent : RectSlice{}.fuzziness;
}

int coverOf(const RectSlice& rect) {
    switch (rect.translucency) {
    case Translucency::Solid: return 100;
    case Translucency::Hollow: return 0;
    default: return std::clamp(rect.fuzziness, 0, 100);
    }
}

Slice& blendable(Slice& slice) {
    if (!slice.is<SpriteSlice>() && !slice.is<MapSlice>())
        throw RuleError(fmt::format("only sprites and map layers blend, but the slice's type is {}{}",
                                    typeName(slice.kind), slice.is<RectSlice>() ? ": use `set rect opacity`" : ""));
    return slice;
}

} // namespace scurry
