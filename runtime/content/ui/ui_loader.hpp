#pragma once

#include "runtime/world/ui/font.hpp"

namespace scurry {

class Loader;

// Reads font.png, the theme, dialogue/ and menus.toml. The palettes must be loaded already.
void loadUi(Loader& loader);

// For screens that must work when the game does not load.
Font builtinFont();

} // namespace scurry
