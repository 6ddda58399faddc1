#pragma once

#include "runtime/world/graphics/strip_image.hpp"

#include <string>
#include <string_view>

namespace scurry {

// Reads the bytes of any kind of PNG. Throws std::runtime_error, saying why, if it is damaged or too large.
Image decodePng(std::string_view bytes);
StripImage decodePngToStrips(std::string_view bytes, std::optional<Pixel> transparent);

// The bytes of a PNG file, which is indexed if the image is.
std::string encodePng(const Image& image);

} // namespace scurry
