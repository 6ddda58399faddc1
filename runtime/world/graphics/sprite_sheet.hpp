#pragma once

#include "runtime/world/graphics/image.hpp"

#include <memory>
#include <string_view>

namespace scurry {

// The OHRRPGCE numbers each type of sprite separately. Numbered as scripts number them.
enum class SpriteType {
    Hero,
    SmallEnemy,
    MediumEnemy,
    LargeEnemy,
    Walkabout,
    Weapon,
    Attack,
    Border,
    Portrait,
    Backdrop,
    Plain, // Loaded by name, with no type.
};

struct SpriteTypeInfo {
    std::string_view name; // As in `load small enemy sprite`.
    std::string_view folder;
    int frames;
};

// Every type but Plain, in order.
constexpr SpriteTypeInfo spriteTypes[] = {
    {"hero", "heroes", 8},
    {"small enemy", "small-enemies", 1},
    {"medium enemy", "medium-enemies", 1},
    {"large enemy", "large-enemies", 1},
    {"walkabout", "walkabouts", 8},
    {"weapon", "weapons", 2},
    {"attack", "attacks", 3},
    {"border", "borders", 16},
    {"portrait", "portraits", 1},
    {"backdrop", "backdrops", 1},
};

struct Animation {
    struct Step {
        int frame = 0;
        int ticks = 1;
    };

    int name = 0; // The value of its `anim:` constant.
    std::vector<Step> steps;
    int next = -1; // The animation that follows, as an index into its sheet's: itself to loop, or -1 to hold.
    bool mirrored = false;
};

// A picture cut into frames of one size, which are numbered along each row from the top.
struct SpriteSheet {
    // The index of the animation with this name, or -1.
    int findAnimation(int name) const {
        const auto found = std::ranges::find(animations, name, &Animation::name);
        return found == animations.end() ? -1 : static_cast<int>(found - animations.begin());
    }

    std::shared_ptr<const Image> image;
    Size frameSize;
    std::vector<Region> frames; // At least one.
    std::vector<Animation> animations;
    int defaultPalette = -1; // A sprite palette, or -1 for the picture's own colours.
};

} // namespace scurry
