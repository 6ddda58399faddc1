// Reading a game's pictures, palettes and slice collections.
#pragma once

#include "runtime/world/graphics/image.hpp"

#include <memory>
#include <string>

namespace scurry {

class Loader;

// Reads palettes/ and sprites/. Call it before reading anything that names a sprite.
void loadGraphics(Loader& loader);

// Reads slices/.
void loadCollections(Loader& loader);

} // namespace scurry
