#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

struct Song {};
struct Sound {};

} // namespace scurry
