#include "runtime/builtins/shortcuts.hpp"

#include "runtime/builtins/engine_host.hpp"
#include "runtime/world/map/tiles.hpp"
#include "runtime/world/map/walls.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using enum Shortcut::Kind;
using Key = Storage::Key;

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
    const World& world = Context<World>::from(call);
    return {.first = world.party.walkers.data(),
            .width = static_cast<int>(world.party.walkers.size()),
            .units = {world.map.tileSize.width, world.map.tileSize.height}};
}

Items findNpcs(Call& call, Value) noexcept {
    const World& world = Context<World>::from(call);
    return {.first = world.npcs.instances().data(),
            .width = world.npcs.slotCount(),
            .positions = world.npcs.positions().data(),
            .units = {world.map.tileSize.width, world.map.tileSize.height}};
}

Items findSlices(Call& call, Value) noexcept {
    World& world = Context<World>::from(call);
    const std::span<const Slice> slots = world.slices.allSlots();
    return {.first = slots.empty() ? nullptr : &slots[0].handle,
            .width = static_cast<int>(slots.size()),
            .room = &world.roomToStore};
}

Items findTags(Call& call, Value) noexcept {
    const auto bytes = Context<World>::from(call).tags.on.bytes();
    return {bytes.data(), static_cast<int>(bytes.size())};
}

// Setting a tag is left to the command if NPCs may come or go, or if there are too many to look through often.
Items findTagsToWrite(Call& call, Value) noexcept {
    constexpr std::size_t mostNpcs = 64;
    const World& world = Context<World>::from(call);
    const std::vector<Npc>& npcs = world.npcs.instances();
    if (npcs.size() > mostNpcs || std::ranges::any_of(npcs, hasConditions))
        return {};
    const auto bytes = world.tags.on.bytes().subspan(Tags::first);
    return {bytes.data(), static_cast<int>(bytes.size())};
}

template <bool toWrite>
constexpr Storage tiles{.find = findTiles<toWrite>,
                        .key = Key::Point,
                        .itemBytes = sizeof(TileCell),
                        .valueMask = cells::tileMask,
                        .hasZero = true};
template <bool toWrite>
constexpr Storage wallCells{findWalls<toWrite>, Key::Point};
constexpr Storage tagsToRead{findTags};
constexpr Storage tagsToWrite{.find = findTagsToWrite, .firstKey = Tags::first};

// After any other command, the next shortcut must find its storage again. These often come between them.
// clang-format off
constexpr const char* commandsThatMoveNothing[] = {
    "key is pressed", "keypress", "new keypress", "keyval", "mouse pixel x", "mouse pixel y",
    "camera pixel x", "camera pixel y", "get screen width", "get screen height", "current map", "map width",
    "map height",
    "set hero position", "hero is walking", "forward x", "forward y", "check hero wall",
    "npc is walking", "check npc wall", "npc at spot", "npc reference",
    "next npc reference", "npc copy count", "get npc id",
    "read wall bit", "read zone", "zone at spot", "check wall collision x", "check wall collision y",
    "slice is valid", "slice child", "slice child index", "lookup slice", "slice is moving", "set slice lookup",
    "set slice visible", "set sprite frame", "put slice screen",
    "slice collide point", "slice contains", "slice at pixel", "find colliding slice",
    "terrain at", "terrain distance", "circle hits rect", "circle hits object", "object x", "object y",
    "object is", "object property",
};
// clang-format on

template <class AnyWalker>
void addWalker(Builtins& builtins, std::string_view noun, const Storage& storage) {
    constexpr Value directions = 4;
    const AnyWalker walker;
    const auto add = [&](std::string_view pattern, Shortcut::Kind kind, const auto& member, Value limit = 0) {
        builtins.shortcut(fmt::format(fmt::runtime(pattern), noun),
                          {kind, &storage, offsetWithin(&walker, &member), limit});
    };
    add("{} pixel x", ReadField, walker.position.x);
    add("{} pixel y", ReadField, walker.position.y);
    add("{} z", ReadField, walker.z);
    add("set {} z", WriteFields, walker.z);
    add("{} direction", ReadField, walker.facing);
    add("set {} direction", WriteFields, walker.facing, directions);
    const auto addInTiles = [&](char axis, const int& member) {
        builtins.shortcut(
            fmt::format("{} {}", noun, axis),
            {.kind = ReadField, .storage = &storage, .offset = offsetWithin(&walker, &member), .unit = axis - 'x'});
    };
    addInTiles('x', walker.position.x);
    addInTiles('y', walker.position.y);
    if constexpr (requires { walker.extra; }) {
        add("{} extra", ReadExtra, walker.extra);
        add("set {} extra", WriteExtra, walker.extra);
    }
}

} // namespace

const Storage heroStorage{findHeroes, Key::Number, sizeof(HeroWalker)};
const Storage npcStorage{findNpcs, Key::Reference, sizeof(Npc)};

// The bits above those of the highest handle stay in, so that any other number is out of range.
const Storage sliceStorage{findSlices,
                           Key::Handle,
                           sizeof(Slice),
                           Slices::firstHandle,
                           Slices::slotMask | ~(INT32_MAX - Slices::firstHandle),
                           Slices::slotMask};

void addShortcuts(Builtins& builtins) {
    builtins.shortcut("read map block", {ReadCell, &tiles<false>});
    builtins.shortcut("write map block", {WriteCell, &tiles<true>, 0, classicTileCount});
    builtins.shortcut("read pass block", {ReadCell, &wallCells<false>});
    builtins.shortcut("write pass block", {WriteCell, &wallCells<true>, 0, walls::overhead});
    builtins.shortcut("check tag", {ReadCell, &tagsToRead});
    builtins.shortcut("set tag", {WriteCell, &tagsToWrite, 0, 2});
    addWalker<HeroWalker>(builtins, "hero", heroStorage);
    addWalker<Npc>(builtins, "npc", npcStorage);

    const Slice slice;
    const auto add = [&](std::string_view name, Shortcut::Kind kind, const auto& member) {
        builtins.shortcut(name, {kind, &sliceStorage, offsetWithin(&slice.handle, &member)});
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

    const auto addSize = [&](std::string_view name, Shortcut::Kind kind, const auto& member) {
        const SizeAccess needed = kind == ReadField ? SizeAccess::Read : SizeAccess::Write;
        builtins.shortcut(name, {.kind = kind,
                                 .storage = &sliceStorage,
                                 .offset = offsetWithin(&slice.handle, &member),
                                 .permitOffset = offsetWithin(&slice.handle, &slice.sizeAccess),
                                 .least = static_cast<std::uint8_t>(needed)});
    };
    addSize("slice width", ReadField, slice.size.width);
    addSize("slice height", ReadField, slice.size.height);
    addSize("set slice width", WriteFields, slice.size.width);
    addSize("set slice height", WriteFields, slice.size.height);
    addSize("set slice size", WriteFields, slice.size);

    addFormulas(builtins);
    for (const char* name : commandsThatMoveNothing)
        builtins.movesNothing(name);
}

} // namespace scurry
