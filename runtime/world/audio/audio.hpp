#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

struct Audio {};

} // namespace scurry
