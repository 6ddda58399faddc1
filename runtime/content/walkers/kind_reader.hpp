// Heroes and NPC kinds, from TOML tables or from the properties of Tiled objects.
#pragma once

#include "runtime/content/loader.hpp"

namespace scurry {

void loadHeroes(Loader& loader);
void loadNpcKinds(Loader& loader);

// `kind` with whatever the table says in place of its own values. A one-time flag that the table does not number is
// `ownFlag`.
NpcKind readNpcKind(Loader& loader, const Field& table, NpcKind kind, int ownFlag);

// A zone's name or number, or "none".
int readZoneLimit(const Field& field, int fallback);
PathRule readPathRule(const Field& field, PathRule fallback);

} // namespace scurry
