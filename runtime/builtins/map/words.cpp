// A map's settings by the numbers that they have in the OHRRPGCE's file, which some of its games use.
#include "runtime/builtins/map/topics.hpp"
#include "runtime/world/walkers/routes.hpp"
#include "runtime/world/walkers/walker_slices.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

enum class Word { Minimap = 2, Saving = 3, EdgeMode = 5, EdgeTile = 6, FootOffset = 11, Layering = 16, PathRule = 378 };

[[noreturn]] void throwNoWord(int index) {
    throw ScriptError(fmt::format("Scurry has no word {} of map data", index));
}

int upTo(int highest, int value) {
    if (value < 0 || value > highest)
        throwOutOfRange(value, 0, highest);
    return value;
}

int readWord(World& world, int index) {
    const MapSettings& settings = world.map.settings;
    switch (static_cast<Word>(index)) {
    case Word::Minimap: return settings.allowsMinimap ? 1 : 0;
    case Word::Saving: return settings.allowsSaving ? 1 : 0;
    case Word::EdgeMode: return static_cast<int>(settings.edgeMode);
    case Word::EdgeTile: return settings.edgeTile;
    case Word::FootOffset: return settings.footOffset;
    case Word::Layering: return static_cast<int>(settings.layering);
    case Word::PathRule: return static_cast<int>(pathRuleOfMap(world));
    }
    throwNoWord(index);
}

void writeWord(World& world, int index, int value) {
    MapSettings& settings = world.map.settings;
    switch (static_cast<Word>(index)) {
    case Word::Minimap: settings.allowsMinimap = value != 0; return;
    case Word::Saving: settings.allowsSaving = value != 0; return;
    case Word::EdgeMode: settings.edgeMode = static_cast<EdgeMode>(upTo(2, value)); return;
    case Word::EdgeTile: settings.edgeTile = upTo(cells::tileMask - 1, value); return;
    case Word::FootOffset: settings.footOffset = value; return;
    case Word::Layering: setLayering(world, static_cast<Layering>(upTo(2, value))); return;
    case Word::PathRule:
        settings.pathsIgnoreNpcs = static_cast<PathRule>(upTo(2, value)) == PathRule::IgnoreNpcs;
        return;
    }
    throwNoWord(index);
}

} // namespace

void addMapWordCommands(Builtins& builtins) {
    builtins.property(
        "read gmap", "write gmap", {"index"},
        "a word of the OHRRPGCE's map data: 2 minimap, 3 save anywhere, 5 edge mode, 6 edge tile, 11 foot "
        "offset, 16 layering, or 378, which is 2 if paths ignore NPCs and 1 if not.",
        readWord, writeWord);
}

} // namespace scurry
