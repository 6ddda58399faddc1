#pragma once

#include "runtime/world/ui/dialogue.hpp"

namespace scurry {

class Field;
class Loader;

// A palette index, "#rrggbb" or the name of a ui: constant such as "ui:text".
int readColour(const Field& field, int fallback);

// "top", "middle", "bottom" or the y of the box's top edge.
void readBoxPosition(const Field& field, BoxLook& look);

// Reads the [theme] section of game.toml. Returns the look that each text box starts with.
BoxLook loadTheme(Loader& loader);

// What game.toml calls a ui: colour, counted from 0.
std::string_view keyOfUiColour(int index);

} // namespace scurry
