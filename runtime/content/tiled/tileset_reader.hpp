#pragma once

#include "runtime/content/tiled/sources.hpp"

namespace scurry::tiled {

constexpr int largestTileSide = 8192;

Tileset readTileset(Sources& sources, const Element& element);

// A tileset of all the whole tiles in an image, by rows.
Tileset cutIntoTiles(const std::shared_ptr<const Image>& image, Size tile, int margin = 0, int spacing = 0);

} // namespace scurry::tiled
