#include "runtime/builtins/shortcuts.hpp"

#include "lang/vm/shortcut.hpp"
#include "runtime/builtins/engine_host.hpp"
#include "runtime/world/map/tiles.hpp"
#include "runtime/world/map/walls.hpp"

namespace scurry {
namespace {

using enum Shortcut::Kind;

// Cells that a snapshot shares are left to the command, which copies them before it writes.
template <bool toWrite, class Cell>
Items cellsOf(const Grid<Cell>& grid) {
    return toWrite && grid.isShared() ? Items{} : Items{grid.data(), grid.size().width, grid.size().height};
}

template <bool toWrite>
Items findTiles(Call& call, Value layer) noexcept {
    const Map& map = Context<World>::from(call).map;
    if (!hasTileLayer(map, layer))
        return {};
    Items tiles = cellsOf<toWrite>(map.tiles[layer]);
    tiles.zero = map.firstTiles[layer] + 1;
    tiles.blank = static_cast<Value>(cellFor(map, layer, 0));
    return tiles;
}

template <bool toWrite>
Items findWalls(Call& call, Value) noexcept {
    return cellsOf<toWrite>(Context<World>::from(call).map.walls);
}

Items findHeroes(Call& call, Value) noexcept {
    const auto& walkers = Context<World>::from(call).party.walkers;
    return {walkers.data(), static_cast<int>(walkers.size())};
}

Items findSlices(Call& call, Value) noexcept {
    const std::span<const Slice> slots = Context<World>::from(call).slices.allSlots();
    return slots.empty() ? Items{} : Items{&slots[0].handle, static_cast<int>(slots.size())};
}

constexpr Storage tilesToRead{findTiles<false>, sizeof(TileCell), cells::tileMask, 0, true};
constexpr Storage tilesToWrite{findTiles<true>, sizeof(TileCell), cells::tileMask, classicTileCount, true};
constexpr Storage wallsToRead{findWalls<false>};
constexpr Storage wallsToWrite{.find = findWalls<true>, .valueLimit = walls::overhead};
constexpr Storage heroes{findHeroes, sizeof(HeroWalker)};

// The bits above those of the highest handle stay in the index, so that any other number is out of range.
constexpr Storage slices{.find = findSlices,
                         .itemBytes = sizeof(Slice),
                         .firstHandle = Slices::firstHandle,
                         .indexMask = Slices::slotMask | ~(INT32_MAX - Slices::firstHandle)};

} // namespace

void addShortcuts(Builtins& builtins) {
    builtins.shortcut("read map block", {ReadCell, &tilesToRead});
    builtins.shortcut("write map block", {WriteCell, &tilesToWrite});
    builtins.shortcut("read pass block", {ReadCell, &wallsToRead});
    builtins.shortcut("write pass block", {WriteCell, &wallsToWrite});

    const HeroWalker hero;
    builtins.shortcut("hero pixel x", {ReadField, &heroes, offsetWithin(&hero, &hero.position.x)});
    builtins.shortcut("hero pixel y", {ReadField, &heroes, offsetWithin(&hero, &hero.position.y)});

    const Slice slice;
    const auto add = [&](std::string_view name, Shortcut::Kind kind, const auto& member) {
        builtins.shortcut(name, {kind, &slices, offsetWithin(&slice.handle, &member)});
    };
    add("slice x", ReadField, slice.position.x);
    add("slice y", ReadField, slice.position.y);
    add("set slice x", WriteFields, slice.position.x);
    add("set slice y", WriteFields, slice.position.y);
    add("put slice", WriteFields, slice.position);
    add("get sort order", ReadField, slice.sortOrder);
    add("set sort order", WriteFields, slice.sortOrder);
    add("get slice lookup", ReadField, slice.lookup);
    add("parent slice", ReadField, slice.parent);
    add("first child", ReadField, slice.firstChild);
    add("last child", ReadField, slice.lastChild);
    add("next sibling", ReadField, slice.nextSibling);
    add("previous sibling", ReadField, slice.previousSibling);
    add("child count", ReadField, slice.childCount);
    add("get slice extra", ReadExtra, slice.extra);
    add("set slice extra", WriteExtra, slice.extra);

    // After any other command, the next of those above must find its storage again. These often come between them.
    for (const char* name : {"check tag",
                             "key is pressed",
                             "keypress",
                             "hero x",
                             "hero y",
                             "npc x",
                             "npc y",
                             "npc pixel x",
                             "npc pixel y",
                             "put npc",
                             "read wall bit",
                             "read zone",
                             "check wall collision x",
                             "check wall collision y",
                             "slice is valid",
                             "slice child",
                             "slice collide",
                             "slice collide point",
                             "set slice visible",
                             "set sprite frame",
                             "set slice width",
                             "set slice height"})
        builtins.movesNothing(name);
}

} // namespace scurry
