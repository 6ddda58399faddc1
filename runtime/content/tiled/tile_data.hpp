// The encodings and compressions of a layer's cells.
#pragma once

#include "runtime/content/tiled/element.hpp"
#include "runtime/world/map/tileset.hpp"

namespace scurry::tiled {

// The `count` cells in `holder`, which is `data` itself or one of its chunks. Never unpacks more than that.
std::vector<TileCell> decodeCells(const Element& data, const Element& holder, std::size_t count);

// The bytes of a <data> element's base64.
std::string decodeBase64(const Element& holder);

} // namespace scurry::tiled
