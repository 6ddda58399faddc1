#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

struct Theme {};

} // namespace scurry
