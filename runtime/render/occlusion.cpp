#include "runtime/render/occlusion.hpp"

#include "runtime/render/slice_tree.hpp"
#include "runtime/render/tile_layer.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/world.hpp"

#include <ranges>

namespace scurry {
namespace {

// Drawing many small parts would cost more than it saves.
constexpr std::size_t mostParts = 24;
constexpr int narrowestCover = 64;

// The map's slices with their corners, from the back, unless a script has made anything clip them.
std::vector<std::pair<const Slice*, Point>> shownLayers(const World& world) {
    std::vector<std::pair<const Slice*, Point>> layers;
    const Slice& root = world.slices[handleOf(Layer::Root)];
    if (!root.visible || root.clips)
        return layers;
    visitChildren(world.slices, root, screenRect(world, root), true, [&](const Slice& parent, Rect parentArea, Rect) {
        if (parent.handle != handleOf(Layer::MapRoot) || parent.clips)
            return true;
        return visitChildren(world.slices, parent, parentArea, true, [&](const Slice& child, Rect area, Rect) {
            if (child.is<MapSlice>())
                layers.emplace_back(&child, area.corner());
            return true;
        });
    });
    return layers;
}

} // namespace

// Tiles alone are not worth the search, and recolouring may make any colour transparent.
Occlusion::Occlusion(const Canvas& canvas, const World& world) : open{canvas.clip()} {
    const MapData* map = world.map.data;
    if (map == nullptr || world.screen.recoloured() ||
        std::ranges::none_of(map->layers, [](const MapLayer& layer) { return layer.image != nullptr; }))
        return;
    for (const auto& [slice, corner] : shownLayers(world) | std::views::reverse) {
        const int layer = std::get<MapSlice>(slice->kind).layer;
        if (layer >= 0 && layer < std::ssize(map->layers) && map->layers[layer].number < 0)
            parts.emplace(slice, open);
        findOpaqueParts(canvas, world, layer, corner, blendingOf(*slice), [this](Rect area) { cover(area); });
    }
}

const std::vector<Rect>* Occlusion::partsOf(const Slice& slice) const {
    const auto found = parts.find(&slice);
    return found == parts.end() ? nullptr : &found->second;
}

void Occlusion::cover(Rect area) {
    for (std::size_t i = open.size(); i-- > 0;) {
        const Rect part = open[i];
        const Rect hole = part.intersection(area);
        if (hole.empty() || (hole != part && (open.size() >= mostParts || hole.width < narrowestCover)))
            continue;
        open.erase(open.begin() + static_cast<std::ptrdiff_t>(i));
        for (const Rect rest :
             {Rect{part.x, part.y, part.width, hole.y - part.y}, Rect{part.x, hole.y, hole.x - part.x, hole.height},
              Rect{hole.right(), hole.y, part.right() - hole.right(), hole.height},
              Rect{part.x, hole.bottom(), part.width, part.bottom() - hole.bottom()}})
            if (!rest.empty())
                open.push_back(rest);
    }
}

} // namespace scurry
