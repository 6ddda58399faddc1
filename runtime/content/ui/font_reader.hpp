#pragma once

#include "lang/text/diagnostic.hpp"

#include <string_view>

namespace scurry {

class Loader;

// Reads the game's font.png, or else takes the built-in font.
void loadFont(Loader& loader);

// An author's UTF-8 as the codes of the font: Latin-1, icons, and plain forms of a word processor's punctuation.
// Any other character becomes '?' and is warned of.
std::string toFontCodes(Loader& loader, std::string_view utf8, const Place& place);

} // namespace scurry
