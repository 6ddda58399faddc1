// The changes that scripts may make to the tree. Each throws RuleError where the engine's own slices would suffer.
#pragma once

#include "runtime/world/slices/slices.hpp"

namespace scurry {

struct World;

// Makes the last child of the script layer, and returns its handle.
int createScriptSlice(World& world, SliceKind kind, Size size);

// Makes the last child of `parent` from a description.
Slice& createFrom(World& world, int parent, SliceProperties properties);

// The copy goes just behind the original. Returns its handle.
int cloneSlice(World& world, int handle, bool withChildren);

// Ignores 0 and a slice that is already free.
void freeSlice(Slices& slices, int handle);

// Leaves those that are the engine's.
void freeChildren(Slices& slices, const Slice& parent);

// As Slices::attach. A `parent` of 0 stands for that of the root.
void moveInTree(Slices& slices, Slice& slice, int parent, int before);

void setLookup(Slice& slice, int code);

// A style from 0 up sets the colours and border. -1 keeps them.
void setStyle(const World& world, RectSlice& rect, int style);

// The number of a border sprite, or else RectSlice::lineBorder or noBorder.
int borderSpriteOf(const World& world, const RectSlice& rect);

// Percentages of 0 and 100 make the rectangle hollow and solid instead.
void setCover(RectSlice& rect, Translucency translucency, int percent);
int coverOf(const RectSlice& rect);

// Returns its argument. Throws RuleError unless it is a sprite or a map layer.
Slice& blendable(Slice& slice);

} // namespace scurry
