#pragma once

namespace scurry {

class Builtins;
struct Storage;

// Tells both tiers how to do the commonest of the engine's commands themselves. They must have been added.
void addShortcuts(Builtins& builtins);

// The part of that which is in formulas.cpp, and the records that both parts use.
void addFormulas(Builtins& builtins);
extern const Storage heroStorage, npcStorage, sliceStorage;

} // namespace scurry
