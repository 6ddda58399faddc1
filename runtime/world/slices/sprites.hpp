// Sprite slices: their pictures, animations and dissolves.
#pragma once

#include "runtime/world/slices/slice.hpp"

namespace scurry {

struct World;

// Gives a sprite slice a picture and that picture's size. Throws RuleError if there is no such sprite or palette.
// A palette of -1 is the sprite's default.
void setPicture(const World& world, Slice& slice, SpriteType type, int number, int palette = -1);

// Makes a sprite slice as the last child of `parent`.
Slice& createSprite(World& world, int parent, SpriteType type, int number, int palette = -1);

} // namespace scurry
