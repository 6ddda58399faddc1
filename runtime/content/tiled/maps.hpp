// Reads maps made with Tiled.
#pragma once

#include "runtime/content/loader.hpp"

namespace scurry {

// Reads the folders `maps` and `tilesets`.
void loadMaps(Loader& loader);

// Reads one more map, which may be anywhere, and returns its id. Nothing if it is broken, which is reported.
std::optional<int> loadMapFile(Loader& loader, const std::string& path);

// Adds map 0 for a game that has no maps: 64x64 tiles of the built-in tileset, without walls.
void addBlankMap(Loader& loader);

// The properties of a map, or of an object at that line of it, for checked reading. Scripts can read any property,
// so those that nobody asks for are no fault.
Field readProperties(Loader& loader, const MapData& map, const Properties& properties, int line = 0);

} // namespace scurry
