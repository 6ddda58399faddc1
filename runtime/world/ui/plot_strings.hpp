#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

struct PlotStrings {};

} // namespace scurry
