#include "runtime/world/slices/sprites.hpp"

#include "runtime/builtins/slices/topics.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/layers.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

using Type = InRange<0, static_cast<int>(SpriteType::Plain)>;

int load(World& world, SpriteType type, int number, int palette) {
    return createSprite(world, handleOf(Layer::Script), type, number, palette).handle;
}

void addLoadingCommands(Builtins& builtins) {
    builtins.add("new sprite", {"sprite", {"x", 0}, {"y", 0}},
                 "Returns a new slice that shows a sprite: constant's picture.",
                 [](World& world, int number, int x, int y) {
                     const int handle = load(world, SpriteType::Plain, number, -1);
                     world.slices[handle].position = {x, y};
                     return handle;
                 });
    for (const char* name : {"load sprite", "create sprite"})
        builtins.add(name, {"type", "number", "palette"}, "Returns a new sprite slice, given a spritetype: constant.",
                     [](World& world, Type type, int number, int palette) {
                         return load(world, static_cast<SpriteType>(type.value), number, palette);
                     });
    builtins.add("replace sprite", {"slice", "type", "number", "palette"},
                 "Changes a sprite slice's picture, given a spritetype: constant.",
                 [](World& world, Slice& slice, Type type, int number, int palette) {
                     setPicture(world, slice, static_cast<SpriteType>(type.value), number, palette);
                 });

    for (int index = 0; index < static_cast<int>(SpriteType::Backdrop); ++index) {
        const auto type = static_cast<SpriteType>(index);
        const SpriteTypeInfo& info = spriteTypes[index];
        const std::string source = fmt::format("a sprite: constant or a number in sprites/{}.", info.folder);
        builtins.add(fmt::format("load {} sprite", info.name), {"number", "palette"},
                     "Returns a new sprite slice, given " + source,
                     [type](World& world, int number, int palette) { return load(world, type, number, palette); });
        builtins.add(fmt::format("replace {} sprite", info.name), {"slice", "number", "palette"},
                     "Changes a sprite slice's picture to " + source,
                     [type](World& world, Slice& slice, int number, int palette) {
                         setPicture(world, slice, type, number, palette);
                     });
    }
    builtins.add("load backdrop sprite", {"number"},
                 "Returns a new sprite slice, given a sprite: constant or a number in sprites/backdrops.",
                 [](World& world, int number) { return load(world, SpriteType::Backdrop, number, -1); });
    builtins.add(
        "replace backdrop sprite", {"slice", "number"},
        "Changes a sprite slice's picture to a sprite: constant or a number in sprites/backdrops.",
        [](World& world, Slice& slice, int number) { setPicture(world, slice, SpriteType::Backdrop, number); });

    builtins.add("clone sprite", {"sprite", "unused"},
                 "Returns a new slice at 0, 0 with the same picture, frame and flips as a sprite slice.",
                 [](World& world, SpriteSlice& sprite, int) {
                     SliceProperties copy;
                     copy.kind = sprite;
                     return createFrom(world, handleOf(Layer::Script), copy).handle;
                 });
    builtins.add("free sprite", {"sprite"}, "Does the same as `free slice`, for a sprite slice.",
                 [](World& world, int handle) {
                     if (Slice* slice = world.slices.find(handle))
                         slice->as<SpriteSlice>();
                     freeSlice(world.slices, handle);
                 });
    builtins.add("put sprite", {"sprite", "x", "y"}, "Does the same as `put slice`, for a sprite slice.",
                 [](Slice& slice, int x, int y) {
                     slice.as<SpriteSlice>();
                     slice.position = {x, y};
                 });
}

void addAnimationCommands(Builtins& builtins) {
    builtins.topic("Animating sprites");
    builtins.add(
        "play animation", {"sprite", "animation", {"restart", 0}},
        "Starts an anim: constant's animation. Without `restart`, asking again for the same one changes nothing.",
        [](World& world, Slice& slice, int name, bool restart) { playAnimation(world, slice, name, restart); });
    builtins.add("stop animation", {"sprite"}, "Leaves a sprite on the frame that it is showing.",
                 [](SpriteSlice& sprite) { stopAnimation(sprite); });
    builtins.add("current animation", {"sprite"}, "Returns the anim: constant of the animation that is showing, or 0.",
                 [](SpriteSlice& sprite) { return sprite.playback.name; });
    builtins.add("animation is finished", {"sprite"},
                 "Returns whether the animation last asked for has played to its end, or there is none.",
                 [](SpriteSlice& sprite) { return sprite.animationFinished(); });
    builtins.add("wait for animation", {"sprite"}, "Waits until `animation is finished` or the sprite is freed.",
                 [](World& world, Poll poll, int handle) {
                     Slice* slice = awaitedSlice(world, poll, handle);
                     return Wait::until(!slice || slice->as<SpriteSlice>().animationFinished());
                 });
    builtins.property(
        "get animation speed", "set animation speed", {"sprite"},
        "the speed of a sprite's animations, as a percentage. 0 pauses them.",
        [](SpriteSlice& sprite) { return sprite.playback.speed; },
        [](SpriteSlice& sprite, InRange<0, maxAnimationSpeed> percent) { sprite.playback.speed = percent; });

    builtins.add(
        "dissolve sprite", {"sprite", "style", "ticks", "start tick", "backwards", "automatic"},
        "Starts to make a sprite vanish, or backwards appear, in the style of a dissolve: constant. It is whole again "
        "afterwards.",
        [](World& world, Slice& slice, Clamped<0, static_cast<int>(DissolveStyle::Blip)> style, int ticks, int start,
           bool backwards, bool automatic) {
            startDissolve(world, slice, {static_cast<DissolveStyle>(style.value), ticks, start, backwards, automatic});
        });
    builtins.add("cancel dissolve", {"sprite"}, "Makes a dissolving sprite whole again.",
                 [](SpriteSlice& sprite) { sprite.dissolve = {}; });
    builtins.add("sprite is dissolving", {"sprite"}, "Returns whether a sprite is in a dissolve.",
                 [](SpriteSlice& sprite) { return sprite.dissolve.running(); });
    builtins.add("wait for dissolve", {"sprite"}, "Waits until an automatic dissolve is over or the sprite is freed.",
                 [](World& world, Poll poll, int handle) {
                     Slice* slice = awaitedSlice(world, poll, handle);
                     const Dissolve dissolve = slice ? slice->as<SpriteSlice>().dissolve : Dissolve{};
                     return Wait::until(!dissolve.automatic || !dissolve.running());
                 });
}

} // namespace

void addSpriteCommands(Builtins& builtins) {
    builtins.topic("Sprite slices");
    addLoadingCommands(builtins);
    builtins.property(
        "get sprite set number", "set sprite set number", {"sprite"},
        "a sprite slice's picture, as a sprite: constant or a number within its type.",
        [](SpriteSlice& sprite) { return sprite.number; },
        [](World& world, Slice& slice, int number) {
            const auto& sprite = slice.as<SpriteSlice>();
            setPicture(world, slice, sprite.type, number, sprite.palette);
        });
    builtins.add(
        "get sprite type", {"slice"},
        "Returns a slice's spritetype: constant, 10 if `new sprite` made it, or -1 if it is no sprite.",
        [](Slice& slice) { return slice.is<SpriteSlice>() ? static_cast<int>(slice.as<SpriteSlice>().type) : -1; });
    builtins.property(
        "get sprite frame", "set sprite frame", {"sprite"},
        "the frame that a sprite shows, from 0. Setting it stops any animation.",
        [](SpriteSlice& sprite) { return sprite.shownFrame(); },
        [](SpriteSlice& sprite, int frame) { setFrame(sprite, frame); });
    builtins.add("sprite frame count", {"sprite"}, "Returns how many frames a sprite has.",
                 [](SpriteSlice& sprite) { return sprite.frameCount(); });
    builtins.property(
        "get sprite palette", "set sprite palette", {"sprite"},
        "a sprite's palette, as a pal: constant or -1 for its default.",
        [](SpriteSlice& sprite) { return sprite.palette; },
        [](World& world, Slice& slice, int palette) {
            const auto& sprite = slice.as<SpriteSlice>();
            setPicture(world, slice, sprite.type, sprite.number, palette);
        });
    builtins.add("get sprite default pal", {"sprite"}, "Returns the palette that a sprite's TOML file names, or -1.",
                 [](SpriteSlice& sprite) { return sprite.sheet ? sprite.sheet->defaultPalette : -1; });
    builtins.property("get sprite trans", "set sprite trans", {"sprite"},
                      "whether what is behind a sprite shows through its transparent pixels.",
                      [](SpriteSlice& sprite) -> bool& { return sprite.transparent; });
    builtins.property("sprite is horiz flipped", "horiz flip sprite", {"sprite"},
                      "whether a sprite is mirrored left to right.",
                      [](SpriteSlice& sprite) -> bool& { return sprite.flipX; });
    builtins.property("sprite is vert flipped", "vert flip sprite", {"sprite"}, "whether a sprite is upside down.",
                      [](SpriteSlice& sprite) -> bool& { return sprite.flipY; });
    addAnimationCommands(builtins);
}

} // namespace scurry
