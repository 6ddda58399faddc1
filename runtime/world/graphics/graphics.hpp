// A game's sprites and palettes.
#pragma once

#include "runtime/world/catalog.hpp"
#include "runtime/world/graphics/palette.hpp"
#include "runtime/world/graphics/sprite_sheet.hpp"

namespace scurry {

// Other colours for indices 0 to 15 of a sprite, as `colour.hpp` describes them.
using SpritePalette = std::array<int, 16>;

struct Graphics {
    // The sheet that has this number within its type, or else the one whose `sprite:` constant it is.
    const SpriteSheet* findSheet(SpriteType type, int number) const {
        const auto numbered = sheetsByType.find({type, number});
        return sheets.find(numbered == sheetsByType.end() ? number : numbered->second);
    }

    Catalog<SpriteSheet> sheets{"sprite"};
    std::map<std::pair<SpriteType, int>, int> sheetsByType;
    std::map<int, std::string> animationNames;

    Palette master = builtinPalette(); // The one that the game starts with.
    Catalog<Palette> masterPalettes{"master palette"};
    Catalog<SpritePalette> spritePalettes{"sprite palette"};
};

} // namespace scurry
