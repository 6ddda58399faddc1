// The engine's own slices, which every game has.
#pragma once

#include "runtime/world/slices/motion.hpp"
#include "runtime/world/slices/slices.hpp"

namespace scurry {

struct World;

enum class Layer {
    Root,
    MapRoot,
    Walkabouts,
    Heroes,
    Npcs,
    Overhead,
    MapOverlay,
    Backdrop,
    Script,
    TextBox,
    Strings,
    Reserve
};

// The layers are the first slices made, so their handles never change.
constexpr int handleOf(Layer layer) {
    return Slices::firstHandle + static_cast<int>(layer);
}

// Lookup codes of the engine's other slices.
constexpr int walkaboutSpriteLookup = -100'013;
constexpr int firstMapLayerLookup = -101'000; // They count down from here.

// Starts a new tree that holds only the layers.
void resetSlices(World& world);

// Checks the tree that a save has given, and finds its sprites again.
void restoreSlices(World& world);

// Gives the map root a slice for each layer of a map `pixels` in size, with the walkabouts above the first
// `layersBelow` of them. With Preference::RecreateMapSlices, frees whatever scripts have left under the map root,
// except on walkers' slices.
void arrangeMapSlices(World& world, Size pixels, int layerCount, int layersBelow);

// The name of one of the engine's lookup codes or of an sli: constant, or nothing.
std::string lookupName(const World& world, int code);

// Shows a backdrop over the map, or removes it.
void showBackdrop(World& world, int number);
void hideBackdrop(World& world);

// The extra data of a slice, or null if `handle` is no slice's. Throws RuleError for a stale one.
std::vector<int>* extraDataOfSlice(World& world, int handle);

} // namespace scurry
