#pragma once

#include <string>
#include <string_view>

namespace scurry {

// A game's text as it may be written to a terminal, which would obey escape codes in it. Control characters other than
// tabs and line feeds, and bytes that are not UTF-8, become '?'.
std::string printable(std::string_view utf8);

} // namespace scurry
