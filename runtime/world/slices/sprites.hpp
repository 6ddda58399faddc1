// Sprite slices: their pictures, animations and dissolves.
#pragma once

#include "runtime/world/slices/slice.hpp"

namespace scurry {

struct World;

constexpr int maxAnimationSpeed = 10'000;

// Throws RuleError if there is no such sprite.
const SpriteSheet& sheetOf(const World& world, SpriteType type, int number);

// Gives a sprite slice a picture and that picture's size. Throws RuleError if there is no such sprite or palette.
// A palette of -1 is the sprite's default. An animation carries on if the new picture has one of that name.
void setPicture(const World& world, Slice& slice, SpriteType type, int number, int palette = -1);

// Makes a sprite slice as the last child of `parent`.
Slice& createSprite(World& world, int parent, SpriteType type, int number, int palette = -1);

// Looks up the picture and animation that a sprite slice names. Those that the game no longer has are dropped.
void findPicture(const World& world, Slice& slice);

// Ends any animation. Ignores a negative frame, and throws RuleError for one past the last.
void setFrame(SpriteSlice& sprite, int frame);

// Without `restart`, an animation that is showing, or that led to the one showing, carries on.
void playAnimation(World& world, Slice& slice, int name, bool restart);

// Leaves the sprite on the frame that it has reached.
void stopAnimation(SpriteSlice& sprite);

// A negative number of ticks picks one to suit the sprite's size.
void startDissolve(World& world, Slice& slice, Dissolve dissolve);

// One tick of animation and dissolving. Returns whether there is more to come.
bool advanceSprite(SpriteSlice& sprite);

} // namespace scurry
