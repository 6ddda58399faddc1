// Most changes of single bytes are refused by an XML, JSON or TOML library, or break a container's lengths.
// These keep an input well formed more often, so that they reach Scurry's own code.
#pragma once

#include "tests/fuzz/targets/targets.hpp"

#include <string>

namespace scurry::fuzz {

std::string mutate(std::string input, Target::Format format, unsigned seed);

} // namespace scurry::fuzz
