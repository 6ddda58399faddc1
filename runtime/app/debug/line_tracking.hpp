#pragma once

#include <string_view>

namespace scurry::debug {

// The number that a line of `before` has in `after`, another edition of the same text. Lines count from 1.
int trackLine(std::string_view before, int line, std::string_view after);

} // namespace scurry::debug
