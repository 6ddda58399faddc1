#pragma once

namespace scurry {

class Builtins;

// The commands for tiles, walls, zones, map states, objects, terrain and the camera.
void addMapCommands(Builtins& builtins);

} // namespace scurry
