#pragma once

#include "runtime/content/loader.hpp"

namespace scurry {

// Scripts may read any property, so an unknown one is no fault. This warns of those that look like one of `keys`.
void warnOfNearMisses(Loader& loader, const MapData& map, const Properties& properties,
                      const std::vector<std::string_view>& keys);

} // namespace scurry
