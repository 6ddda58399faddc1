#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

class Slices {};

} // namespace scurry
