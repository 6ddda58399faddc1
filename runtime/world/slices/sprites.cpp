#include "runtime/world/slices/sprites.hpp"

#include "runtime/world/world.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

constexpr int fullSpeed = 100;

void checkPalette(const World& world, int palette) {
    if (palette != -1)
        world.assets->graphics.spritePalettes.at(palette);
}

void forgetAnimation(SpriteSlice& sprite) {
    sprite.animation = -1;
    sprite.playback = {.speed = sprite.playback.speed};
}

// A step is left only when the next is due to be drawn, so the first lasts as long as the others.
bool advanceAnimation(SpriteSlice& sprite) {
    Playback& playback = sprite.playback;
    const Animation* animation = &sprite.sheet->animations[sprite.animation];
    const auto length = [&] { return animation->steps[playback.step].ticks * fullSpeed; };
    const auto atLastStep = [&] { return playback.step + 1 == std::ssize(animation->steps); };

    while (playback.elapsed >= length()) {
        playback.finished |= atLastStep();
        if (atLastStep() && animation->next < 0)
            return false;
        playback.elapsed -= length();
        if (atLastStep()) {
            sprite.animation = animation->next;
            animation = &sprite.sheet->animations[sprite.animation];
            playback.name = animation->name;
            playback.step = 0;
        } else {
            ++playback.step;
        }
    }
    playback.elapsed += playback.speed;
    playback.finished |= atLastStep() && playback.elapsed >= length();
    return true;
}

bool advanceDissolve(Dissolve& dissolve) {
    if (dissolve.running())
        ++dissolve.elapsed;
    else
        dissolve = {};
    return dissolve.active();
}

} // namespace

const SpriteSheet& sheetOf(const World& world, SpriteType type, int number) {
    if (const SpriteSheet* sheet = world.assets->graphics.findSheet(type, number))
        return *sheet;
    const auto index = static_cast<std::size_t>(type);
    if (index >= std::size(spriteTypes))
        throw RuleError(fmt::format("there is no sprite {}", number));
    throw RuleError(fmt::format("there is no sprite {} in sprites/{}", number, spriteTypes[index].folder));
}

void setPicture(const World& world, Slice& slice, SpriteType type, int number, int palette) {
    auto& sprite = slice.as<SpriteSlice>();
    sheetOf(world, type, number);
    checkPalette(world, palette);
    sprite.type = type;
    sprite.number = number;
    sprite.palette = palette;
    findPicture(world, slice);
    sprite.frame = std::min(sprite.frame, sprite.frameCount() - 1);
}

Slice& createSprite(World& world, int parent, SpriteType type, int number, int palette) {
    sheetOf(world, type, number);
    checkPalette(world, palette);
    Slice& slice = world.slices.create(parent, SpriteSlice{.palette = palette, .type = type, .number = number});
    findPicture(world, slice);
    return slice;
}

void findPicture(const World& world, Slice& slice) {
    auto& sprite = slice.as<SpriteSlice>();
    Playback& playback = sprite.playback;
    sprite.sheet = world.assets->graphics.findSheet(sprite.type, sprite.number);
    if (sprite.sheet)
        slice.size = sprite.sheet->frameSize;
    playback.speed = std::clamp(playback.speed, 0, maxAnimationSpeed);
    sprite.animation = sprite.sheet ? sprite.sheet->findAnimation(playback.name) : -1;
    if (sprite.animation < 0)
        return forgetAnimation(sprite);
    const std::vector<Animation::Step>& steps = sprite.sheet->animations[sprite.animation].steps;
    playback.step = std::clamp<int>(playback.step, 0, std::ssize(steps) - 1);
    playback.elapsed = std::clamp(playback.elapsed, 0, steps[playback.step].ticks * fullSpeed + playback.speed);
}

void setFrame(SpriteSlice& sprite, int frame) {
    if (frame < 0)
        return;
    if (frame >= sprite.frameCount())
        throw RuleError(fmt::format("there is no frame {}: the sprite has {}", frame, sprite.frameCount()));
    sprite.frame = frame;
    forgetAnimation(sprite);
}

void playAnimation(World& world, Slice& slice, int name, bool restart) {
    auto& sprite = slice.as<SpriteSlice>();
    Playback& playback = sprite.playback;
    const int animation = sprite.sheet ? sprite.sheet->findAnimation(name) : -1;
    if (animation < 0) {
        const auto& names = world.assets->graphics.animationNames;
        throw RuleError(names.contains(name) ? "the sprite has no anim:" + names.at(name)
                                             : fmt::format("{} is not an anim: constant", name));
    }
    if (restart || (name != playback.started && name != playback.name)) {
        sprite.animation = animation;
        playback = {.name = name, .started = name, .speed = playback.speed};
    } else if (name != playback.started) {
        playback.started = name;
        playback.finished = false;
    }
    world.slices.wake(slice);
}

void stopAnimation(SpriteSlice& sprite) {
    sprite.frame = sprite.shownFrame();
    sprite.flipX = sprite.shownMirrored();
    forgetAnimation(sprite);
}

void startDissolve(World& world, Slice& slice, Dissolve dissolve) {
    if (dissolve.ticks < 0)
        dissolve.ticks = std::max((slice.size.width + slice.size.height) / 10, 1);
    // An automatic one advances before it is first drawn.
    dissolve.elapsed = std::clamp(dissolve.elapsed, 0, dissolve.ticks) - (dissolve.automatic ? 1 : 0);
    slice.as<SpriteSlice>().dissolve = dissolve;
    world.slices.wake(slice);
}

bool advanceSprite(SpriteSlice& sprite) {
    const bool animating = sprite.animation >= 0 && advanceAnimation(sprite);
    const bool dissolving = sprite.dissolve.automatic && advanceDissolve(sprite.dissolve);
    return animating || dissolving;
}

} // namespace scurry
