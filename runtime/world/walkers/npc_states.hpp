// The NPC parts of stored map states. Slots and parts are as in map.hpp.
#pragma once

namespace scurry {

struct World;

void storeNpcState(World& world, int slot, int parts);
void resetNpcState(World& world, int parts);
void deleteNpcState(World& world, int slot, int parts);

// A part that was never stored is reset, unless the slot is a custom one.
void loadNpcState(World& world, int slot, int parts);

} // namespace scurry
