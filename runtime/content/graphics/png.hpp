#pragma once

#include "runtime/world/graphics/image.hpp"

#include <string>
#include <string_view>

namespace scurry {

// Reads the bytes of any kind of PNG. Throws std::runtime_error, saying why, if it is damaged or too large.
Image decodePng(std::string_view bytes);

// The bytes of a PNG file, which is indexed if the image is.
std::string encodePng(const Image& image);

} // namespace scurry
