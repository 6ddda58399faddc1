// Reads heroes.toml, npcs.toml, and the NPCs and doors among the objects of the maps.
#pragma once

namespace scurry {

class Loader;

// The sprites and maps must be loaded already.
void loadWalkers(Loader& loader);

} // namespace scurry
