#include "runtime/world/slices/layers.hpp"

#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/sprites.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

struct LayerInfo {
    int parent;
    int lookup;
    std::string_view name;
};

constexpr int root = handleOf(Layer::Root);
constexpr int mapRoot = handleOf(Layer::MapRoot);
constexpr int walkabouts = handleOf(Layer::Walkabouts);

constexpr LayerInfo layers[] = {
    {0, -100'000, "root"},
    {root, -100'008, "map_root"},
    {mapRoot, -100'010, "walkabout_layer"},
    {walkabouts, -100'011, "hero_layer"},
    {walkabouts, -100'012, "npc_layer"},
    {mapRoot, -100'009, "obsolete_overhead"},
    {mapRoot, -100'020, "map_overlay"},
    {root, -100'015, "backdrop"},
    {root, -100'005, "script_layer"},
    {root, -100'006, "textbox_layer"},
    {root, -100'007, "string_layer"},
    {root, -100'021, "reserve"},
};
static_assert(std::size(layers) == Slices::layerCount && handleOf(Layer::Reserve) == root + Slices::layerCount - 1);

void clearMapRoot(Slices& slices) {
    for (int child = slices[mapRoot].firstChild; child != 0;)
        slices.free(std::exchange(child, slices[child].nextSibling));
    for (const Layer layer : {Layer::Walkabouts, Layer::Heroes, Layer::Npcs, Layer::Overhead, Layer::MapOverlay})
        freeChildren(slices, slices[handleOf(layer)]);
}

// Frees the slices of map layers from `count` up, and gives the handle of each of the others, or 0.
std::vector<int> keepMapLayers(Slices& slices, int count) {
    std::vector<int> kept(count);
    for (int child = slices[mapRoot].firstChild; child != 0;) {
        const Slice& slice = slices[std::exchange(child, slices[child].nextSibling)];
        const auto* shown = std::get_if<MapSlice>(&slice.kind);
        if (!shown || !slice.locked || shown->layer < 0)
            continue;
        if (shown->layer < count)
            kept[shown->layer] = slice.handle;
        else
            slices.free(slice.handle);
    }
    return kept;
}

} // namespace

void resetSlices(World& world) {
    Slices& slices = world.slices = {};
    for (const LayerInfo& layer : layers) {
        Slice& slice = slices.create(layer.parent, SpecialSlice{});
        slice.lookup = layer.lookup;
        slice.locked = slice.fills = true;
        slice.placesItself = false;
    }
    slices[mapRoot].fills = false;
    slices[handleOf(Layer::Overhead)].kind = MapSlice{MapSlice::overhead};
    slices[handleOf(Layer::Reserve)].visible = false;
    slices.attach(slices[handleOf(Layer::Heroes)], slices[walkabouts]);

    Slice& backdrop = slices[handleOf(Layer::Backdrop)];
    backdrop.kind = SpriteSlice{.type = SpriteType::Backdrop, .number = -1};
    backdrop.visible = backdrop.fills = false;
    backdrop.align = backdrop.anchor = {Edge::Centre, Edge::Centre};
    if (world.session.preferences[Preference::BackdropAboveScriptLayer])
        slices.attach(backdrop, slices[root], handleOf(Layer::TextBox));
}

void restoreSlices(World& world) {
    Slices& slices = world.slices;
    slices.restore();
    for (int layer = 0; layer < Slices::layerCount; ++layer) {
        const Slice* slice = slices.find(root + layer);
        if (!slice || !slice->locked || slice->parent != layers[layer].parent)
            throw RuleError("one of the engine's slices is missing");
    }
    for (int handle = root; handle != 0; handle = slices.next(handle, root))
        if (slices[handle].is<SpriteSlice>())
            findPicture(world, slices[handle]);
}

void arrangeMapSlices(World& world, Size pixels, int layerCount, int layersBelow) {
    Slices& slices = world.slices;
    if (world.session.preferences[Preference::RecreateMapSlices])
        clearMapRoot(slices);
    for (const Layer layer : {Layer::Walkabouts, Layer::Overhead, Layer::MapOverlay})
        slices.attach(slices[handleOf(layer)], slices[mapRoot]);

    slices[mapRoot].size = pixels;
    const std::vector<int> kept = keepMapLayers(slices, layerCount);
    for (int layer = 0; layer < layerCount; ++layer) {
        Slice& slice = kept[layer] != 0 ? slices[kept[layer]] : slices.create(mapRoot, MapSlice{layer});
        slice.size = pixels;
        slice.lookup = firstMapLayerLookup - layer;
        slice.locked = true;
        slices.attach(slice, slices[mapRoot], layer < layersBelow ? walkabouts : handleOf(Layer::Overhead));
    }
}

std::string lookupName(const World& world, int code) {
    if (const auto* layer = std::ranges::find(layers, code, &LayerInfo::lookup); layer != std::end(layers))
        return std::string(layer->name);
    if (code == walkaboutSpriteLookup)
        return "walkabout_sprite";
    if (code <= firstMapLayerLookup && code > firstMapLayerLookup - 1000)
        return "map_layer" + std::to_string(firstMapLayerLookup - code);
    const auto& names = world.assets->graphics.lookupNames;
    return names.contains(code) ? names.at(code) : "";
}

void showBackdrop(World& world, int number) {
    if (number < 0)
        return hideBackdrop(world);
    Slice& backdrop = world.slices[handleOf(Layer::Backdrop)];
    setPicture(world, backdrop, SpriteType::Backdrop, number);
    backdrop.visible = true;
}

void hideBackdrop(World& world) {
    world.slices[handleOf(Layer::Backdrop)].visible = false;
}

std::vector<int>* extraDataOfSlice(World& world, int handle) {
    return handle < Slices::firstHandle ? nullptr : &world.slices.at(handle).extraData();
}

} // namespace scurry
