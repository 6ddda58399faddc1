// A map's layers without their groups.
#pragma once

#include "runtime/content/tiled/sources.hpp"

namespace scurry::tiled {

struct ListedLayer {
    const Element* element = nullptr;
    MapLayer layer;        // Only what every kind of layer has, combined with its groups'.
    Properties properties; // With those of its groups.
    std::string className;
};

// From back to front.
std::vector<ListedLayer> listLayers(Sources& sources, const Element& map);

} // namespace scurry::tiled
