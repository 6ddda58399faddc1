#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

struct Map {};
struct MapStates {};

} // namespace scurry
