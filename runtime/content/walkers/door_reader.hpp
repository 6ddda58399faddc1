// Doors, from the objects of Tiled maps.
#pragma once

#include "runtime/content/loader.hpp"

namespace scurry {

// Reads the doors of all the maps, and reports those that lead nowhere.
void loadDoors(Loader& loader);

// The first object of a map with that name. If there is none, that is reported at the field that names it.
const MapObject* findSpot(Loader& loader, const MapData& map, const Field& name);

} // namespace scurry
