#include "runtime/world/map/zones.hpp"

#include "runtime/world/world.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

bool isZoneHandle(int handle) {
    return handle >= Zones::firstHandle && handle < 2 * Zones::firstHandle;
}

} // namespace

bool Zones::add(int zone, Point tile) {
    if (contains(zone, tile))
        return true;
    const auto free = std::ranges::find_if(planes, [&](const Grid<int>& plane) { return plane[tile] == 0; });
    if (free == planes.end() && planes.size() == maxPerTile)
        return false;
    (free != planes.end() ? *free : planes.emplace_back(mapSize, 0)).set(tile, zone);
    return true;
}

void Zones::remove(int zone, Point tile) {
    for (Grid<int>& plane : planes)
        if (plane[tile] == zone)
            plane.set(tile, 0);
}

std::vector<int> Zones::at(Point tile) const {
    std::vector<int> zones;
    for (const Grid<int>& plane : planes)
        if (plane[tile] != 0)
            zones.push_back(plane[tile]);
    std::ranges::sort(zones);
    // A saved edit can repeat a zone that the author has since put there.
    zones.erase(std::unique(zones.begin(), zones.end()), zones.end());
    return zones;
}

int Zones::tileCount(int zone) const {
    int count = 0;
    for (const Grid<int>& plane : planes)
        count += plane.countOf(zone);
    return count;
}

std::vector<int>& Zones::extra(int zone) {
    return extras.try_emplace(zone, extraCount).first->second;
}

std::size_t Zones::extraBytes() const {
    std::size_t total = 0;
    for (const auto& [zone, values] : extras)
        total += values.size() * sizeof(int);
    return total;
}

std::size_t Zones::editedBytes() const {
    std::size_t total = 0;
    for (const Grid<int>& plane : planes)
        total += plane.editedBytes();
    return total;
}

Zones Zones::editable() const {
    Zones copy = *this;
    for (Grid<int>& plane : copy.planes)
        plane = plane.editable();
    return copy;
}

void Zones::redo(const Zones& saved) {
    if (saved.planes.size() > maxPerTile)
        throw RuleError("too many zones overlap");
    if (planes.size() < saved.planes.size())
        planes.resize(saved.planes.size(), Grid<int>(mapSize, 0));
    for (std::size_t i = 0; i < saved.planes.size(); ++i)
        planes[i].redo(saved.planes[i]);
    for (const auto& [zone, values] : saved.extras)
        extras[zone] = values;
}

void Zones::assign(const Zones& other) {
    const Grid<int> none = planes.size() == other.planes.size() ? Grid<int>() : Grid<int>(mapSize, 0);
    planes.resize(std::max(planes.size(), other.planes.size()), none);
    for (std::size_t i = 0; i < planes.size(); ++i)
        planes[i].assign(i < other.planes.size() ? other.planes[i] : none);
    extras = other.extras;
}

int zoneOf(const World& world, int idOrHandle) {
    const int id = isZoneHandle(idOrHandle) ? idOrHandle - Zones::firstHandle : idOrHandle;
    if ((id >= 1 && id <= Zones::oneWayExit) || std::ranges::binary_search(world.assets->mapLibrary.namedZones, id))
        return id;
    throw RuleError(
        fmt::format("there is no zone {}: use a number from 1 to {} or a zone's name", idOrHandle, Zones::oneWayExit));
}

std::vector<int>* extraDataOfZone(World& world, int handle) {
    return isZoneHandle(handle) ? &world.map.zones.extra(zoneOf(world, handle)) : nullptr;
}

} // namespace scurry
