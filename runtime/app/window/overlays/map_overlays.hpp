// What the map holds besides its pictures.
#pragma once

#include "runtime/app/window/overlays/scene.hpp"

namespace scurry {

// Walls, one-way walls, the other bits of the wall map, and terrain.
void drawWalls(Scene& scene);

// Zones and the map's objects, with their names.
void drawZones(Scene& scene);

} // namespace scurry
