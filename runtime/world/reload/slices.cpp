// Sprites find their pictures again, and copies of a collection follow its file.
#include "runtime/world/reload/parts.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/sprites.hpp"

#include <limits>

namespace scurry {
namespace {

using Part = SliceCollection::Part;
constexpr int root = handleOf(Layer::Root);

// What the author has done to one collection.
class CollectionEdit {
public:
    CollectionEdit(int id, const SliceCollection& earlier, const SliceCollection& later)
        : id(id), before(earlier.parts), after(later.parts), parts(before, after) {
        parts.by([](const Part& part) { return part.parent < 0 ? std::optional(0) : std::nullopt; });
        parts.by([](const Part& part) {
            return part.properties.lookup != 0 ? std::optional(part.properties.lookup) : std::nullopt;
        });
        parts.by([](const Part& part) {
            const SliceProperties& slice = part.properties;
            return std::optional(std::tuple(slice.kind.index(), slice.position.x, slice.position.y, slice.size.width,
                                            slice.size.height));
        });
        parts.inPlace([](const Part& part) { return part.properties.kind.index(); });
    }

    bool changesAnything() const {
        return !std::ranges::equal(before, after, [](Part was, const Part& now) {
            return was.parent == now.parent && !takeEdit(was.properties, was.properties, now.properties);
        });
    }

    // `copy` has the handles of one copy's slices, by part. Scripts may have freed some.
    void applyTo(World& world, const std::map<int, int>& copy) const {
        std::vector<int> handles(after.size());
        std::map<int, std::vector<OrderedSlice>> children; // By the part that is their parent.
        for (int index = 0; index < std::ssize(after); ++index) {
            const int parent = after[index].parent;
            const int former = parts.beforeOf(index);
            const int parentHandle = parent < 0 ? 0 : handles[parent];
            if (former < 0 && parentHandle != 0) {
                handles[index] = createFrom(world, parentHandle, after[index].properties).handle;
            } else if (copy.contains(former)) {
                handles[index] = copy.at(former);
                takeEdit<SliceProperties>(world.slices[handles[index]], before[former].properties,
                                          after[index].properties);
            } else {
                continue;
            }
            world.slices[handles[index]].owner = ownerOfPart(id, index);
            if (parentHandle == 0)
                continue;
            const bool sameParent = former >= 0 && before[former].parent == parts.beforeOf(parent);
            if (!sameParent || world.slices[handles[index]].parent == parentHandle)
                children[parent].push_back({handles[index], sameParent ? former : -1});
        }
        for (const auto& [parent, list] : children)
            placeInOrder(world.slices, handles[parent], list);
        for (const auto& [part, handle] : copy)
            if (parts.afterOf(part) < 0)
                world.slices.free(handle);
    }

private:
    int id;
    const std::vector<Part>& before;
    const std::vector<Part>& after;
    Pairing<Part> parts;
};

// The slices that were made from a collection, by part, under the handle of the copy's top slice. One that a script
// has taken out of its copy is under its own.
std::map<int, std::map<int, int>> copiesOf(const Slices& slices, int id, const SliceCollection& collection) {
    std::map<int, int> partsByOwner;
    for (int part = 0; part < std::ssize(collection.parts); ++part)
        partsByOwner[ownerOfPart(id, part)] = part;
    std::map<int, std::map<int, int>> copies;
    for (int handle = root; handle != 0; handle = slices.next(handle, root)) {
        const auto part = partsByOwner.find(slices[handle].owner);
        if (part == partsByOwner.end())
            continue;
        int top = handle;
        while (top != 0 && slices[top].owner != ownerOfPart(id, 0))
            top = slices[top].parent;
        if (top == 0 || !copies[top].emplace(part->second, handle).second)
            copies[handle][part->second] = handle;
    }
    return copies;
}

void carryOverCollections(World& world, const Assets& before) {
    for (const auto& [id, entry] : before.collections.entries()) {
        const SliceCollection* after = world.assets->collections.find(id);
        if (!after)
            continue;
        const CollectionEdit edit(id, entry.asset, *after);
        if (!edit.changesAnything())
            continue;
        for (auto [top, copy] : copiesOf(world.slices, id, entry.asset)) {
            // This copy may have been inside a part that an earlier one lost.
            std::erase_if(copy, [&](const auto& part) { return !world.slices.find(part.second); });
            edit.applyTo(world, copy);
        }
    }
}

void carryOverSprite(const World& world, Slice& slice) {
    findPicture(world, slice);
    auto& sprite = slice.as<SpriteSlice>();
    if (sprite.sheet)
        sprite.frame = std::min(sprite.frame, sprite.frameCount() - 1);
    if (!world.assets->graphics.spritePalettes.find(sprite.palette))
        sprite.palette = -1;
}

void carryOverStyle(const World& world, const Assets& before, RectSlice& rect) {
    if (rect.style < 0 || rect.style >= ui::boxStyleCount)
        return;
    const BoxStyle& was = before.ui.theme.boxStyles[rect.style];
    const BoxStyle& now = boxStyleOf(world, rect.style);
    takeEdit(rect.background, was.fill, now.fill);
    takeEdit(rect.foreground, was.edge, now.edge);
}

} // namespace

void placeInOrder(Slices& slices, int parent, const std::vector<OrderedSlice>& children) {
    int next = 0;
    int nextRank = std::numeric_limits<int>::max();
    for (std::size_t index = children.size(); index-- > 0;) {
        const OrderedSlice& child = children[index];
        if (child.formerRank < 0 || child.formerRank > nextRank)
            slices.attach(slices[child.handle], slices[parent], next);
        else
            nextRank = child.formerRank;
        next = child.handle;
    }
}

void carryOverSlices(World& world, const Assets& before) {
    carryOverCollections(world, before);
    for (int handle = root; handle != 0; handle = world.slices.next(handle, root)) {
        Slice& slice = world.slices[handle];
        if (slice.is<SpriteSlice>())
            carryOverSprite(world, slice);
        else if (slice.is<RectSlice>())
            carryOverStyle(world, before, slice.as<RectSlice>());
        // An animation that had ended may go on now, and a collection may have begun to sort its children.
        world.slices.wake(slice);
    }
}

} // namespace scurry
