// A game's sprites and palettes.
#pragma once

#include "runtime/world/catalog.hpp"
#include "runtime/world/graphics/palette.hpp"
#include "runtime/world/graphics/sprite_sheet.hpp"

namespace scurry {

// Other colours for the first indices of a sprite. Palette commands reach each through its nearest master colour.
struct SpritePalette {
    struct Entry {
        Pixel colour = 0;
        int masterIndex = 0;
    };

    std::vector<Entry> entries;
};

struct Graphics {
    // The sheet that has this number within its type, or else the one whose `sprite:` constant it is.
    const SpriteSheet* findSheet(SpriteType type, int number) const {
        const auto numbered = sheetsByType.find({type, number});
        return sheets.find(numbered == sheetsByType.end() ? number : numbered->second);
    }

    Catalog<SpriteSheet> sheets{"sprite"};
    std::map<std::pair<SpriteType, int>, int> sheetsByType;
    std::map<int, std::string> animationNames;
    std::map<int, std::string> lookupNames;

    Palette master = builtinPalette(); // The one that the game starts with.
    Catalog<Palette> masterPalettes{"master palette"};
    Catalog<SpritePalette> spritePalettes{"sprite palette"};
};

} // namespace scurry
