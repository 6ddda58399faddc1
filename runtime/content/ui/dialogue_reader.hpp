#pragma once

#include "runtime/world/ui/dialogue.hpp"

namespace scurry {

class Loader;

// Reads the text boxes in dialogue/*.txt. Each starts with this look.
void loadDialogue(Loader& loader, const BoxLook& look);

} // namespace scurry
