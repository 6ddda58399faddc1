// Everything that a game's files say. Nothing changes it while the game runs, so snapshots share it.
#pragma once

#include "runtime/world/audio/sounds.hpp"
#include "runtime/world/catalog.hpp"
#include "runtime/world/graphics/graphics.hpp"
#include "runtime/world/map/map_data.hpp"
#include "runtime/world/settings.hpp"
#include "runtime/world/slices/collection.hpp"
#include "runtime/world/ui/ui_data.hpp"
#include "runtime/world/walkers/kinds.hpp"

namespace scurry {

struct Assets {
    Settings settings;
    Graphics graphics;
    UiData ui;
    Catalog<MapData> maps{"map"};
    MapLibrary mapLibrary;
    Catalog<HeroKind> heroes{"hero"};
    Catalog<NpcKind> npcKinds{"NPC kind"};
    WalkerData walkers;
    Catalog<SliceCollection> collections{"slice collection"};
    Catalog<Song> songs{"song"};
    Catalog<Sound> sounds{"sound effect"};

    // Content is read before the scripts are compiled, so it stands for a script by a key of this table.
    std::map<int, std::string> scriptNames;
};

} // namespace scurry
