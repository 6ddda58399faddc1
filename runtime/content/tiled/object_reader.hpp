#pragma once

#include "runtime/content/tiled/layer_list.hpp"

namespace scurry::tiled {

// `layer` has the offset at which its objects lie on `map`, whose tilesets are read.
MapObject readObject(Sources& sources, const MapData& map, const MapLayer& layer, const Element& element);

// Once all objects are read: gives them handles and constants, and puts handles into the properties that name them.
void nameObjects(Loader& loader, MapData& map);

} // namespace scurry::tiled
