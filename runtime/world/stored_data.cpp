#include "runtime/world/stored_data.hpp"

#include "runtime/world/slices/layers.hpp"
#include "runtime/world/world.hpp"

#include <fmt/core.h>

// These count sizes and not capacities, so that a snapshot reaches the limit just when its original would.

namespace scurry {
namespace {

std::size_t extraBytes(const auto& things) {
    std::size_t bytes = 0;
    for (const auto& thing : things)
        bytes += thing.extra.size() * sizeof(int);
    return bytes;
}

std::size_t bytesOfCopy(const std::vector<Npc>& npcs) {
    return npcs.size() * sizeof(Npc) + extraBytes(npcs);
}

// A map's own slot holds one copy of its grids, which the limit on assets bounds. Custom slots can hold many.
std::size_t bytesOfCopy(const MapState& state, int slot, int parts) {
    const bool hasZones = (parts & mapParts::zones) != 0;
    std::size_t bytes = hasZones ? state.zones.extraBytes() : 0;
    if (slot >= 0)
        return bytes;
    if ((parts & mapParts::tiles) != 0)
        for (const Grid<TileCell>& layer : state.tiles)
            bytes += layer.editedBytes();
    if ((parts & mapParts::walls) != 0)
        bytes += state.walls.editedBytes();
    return bytes + (hasZones ? state.zones.editedBytes() : 0);
}

std::size_t storedBytes(const World& world) {
    std::size_t bytes = extraBytes(world.npcs.instances()) + world.map.zones.extraBytes();
    const int root = handleOf(Layer::Root);
    for (int handle = root; handle != 0; handle = world.slices.next(handle, root))
        bytes += world.slices[handle].dataBytes();
    for (const Menu& menu : world.menus.open)
        bytes += extraBytes(menu.items);
    for (const MapStates::Stored& stored : world.mapStates.stored)
        bytes += bytesOfCopy(stored.state, stored.slot, stored.part);
    for (const auto& [slot, stored] : world.npcs.stored)
        bytes += stored.instances ? bytesOfCopy(*stored.instances) : 0;
    return bytes;
}

} // namespace

void reserveStoredData(World& world, std::size_t bytes) {
    if (bytes > world.roomToStore)
        world.roomToStore = mostStoredBytes - std::min(storedBytes(world), mostStoredBytes);
    if (bytes > world.roomToStore)
        throw RuleError(fmt::format("extra data, the text of slices and stored map states can take at most {} MiB",
                                    mostStoredBytes >> 20));
    world.roomToStore -= bytes;
}

void reserveMapState(World& world, int slot, int parts) {
    const std::size_t npcs = (parts & mapParts::npcInstances) != 0 ? bytesOfCopy(world.npcs.instances()) : 0;
    reserveStoredData(world, bytesOfCopy(world.map, slot, parts) + npcs);
}

} // namespace scurry
