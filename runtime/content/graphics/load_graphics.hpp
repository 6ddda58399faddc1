// Reading a game's pictures, palettes and slice collections.
#pragma once

#include "runtime/world/graphics/image.hpp"

#include <optional>
#include <string>

namespace scurry {

class Loader;

// Reads one of the game's PNG files. If it is broken, that is reported.
std::optional<Image> loadImage(Loader& loader, const std::string& path);

// Reads palettes/ and sprites/. Call it before reading anything that names a sprite or a colour.
void loadGraphics(Loader& loader);

// Reads slices/. Call it after the theme is read.
void loadCollections(Loader& loader);

} // namespace scurry
