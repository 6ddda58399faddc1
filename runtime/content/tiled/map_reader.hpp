#pragma once

#include "runtime/content/tiled/sources.hpp"

namespace scurry::tiled {

// Everything about a map except its settings. Faults that spoil only a part of it are reported and leave that out.
MapData readMap(Sources& sources, const Element& root);

} // namespace scurry::tiled
