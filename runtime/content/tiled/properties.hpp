// Custom properties, and the meanings that Scurry gives to some of them.
#pragma once

#include "runtime/content/tiled/element.hpp"
#include "runtime/world/map/objects.hpp"

namespace scurry::tiled {

// An object that a property names is still its id here.
Properties propertiesOf(const Element& owner);

// Adds those of `defaults` that `own` lacks, as if they were written at `line`.
void inherit(Properties& own, const Properties& defaults, int line);

// About how much memory a copy takes.
std::int64_t bytesOf(const Properties& properties);

// Nothing if there is no such property.
std::optional<bool> flagIn(const Properties& properties, std::string_view key, const Element& owner);

// The wall bits that a tile, an object or a layer asks for with its properties, or else with that name or class.
std::optional<int> wallsIn(const Properties& properties, std::string_view label, const Element& owner);

} // namespace scurry::tiled
