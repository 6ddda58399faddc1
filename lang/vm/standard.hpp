// The names and numbers that the OHRRPGCE's standard definitions give to commands and constants.
#pragma once

#include "lang/vm/value.hpp"

#include <optional>
#include <string_view>

namespace scurry {

// The value of a standard constant such as "key:left", in any case and spacing.
std::optional<Value> standardConstant(std::string_view name);

} // namespace scurry
