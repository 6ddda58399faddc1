#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

struct NpcKind {};
struct HeroKind {};

} // namespace scurry
