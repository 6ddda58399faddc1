#pragma once

#include "runtime/content/loader.hpp"

namespace scurry {

// Reports what no reader has a fault with, because none reads it: a file that is misnamed or of the wrong type, an
// object whose class is misspelt, or a start that is off its map. Call it once everything is loaded.
void reportSlips(Loader& loader);

} // namespace scurry
