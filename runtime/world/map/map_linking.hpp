// How the map in play is tied to its file, for the code that enters, loads and reloads maps.
#pragma once

#include "runtime/world/map/map.hpp"

namespace scurry {

// The map as its file has it. Throws RuleError if there is no such map.
MapState freshState(const World& world, int id);

void linkToData(Map& map, const MapData& data);

// The lookup code of a layer's slice.
int lookupOf(const MapLayer& layer);

} // namespace scurry
