#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

struct UiData {};

} // namespace scurry
