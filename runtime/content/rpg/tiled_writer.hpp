// What the writers of Tiled's maps and tilesets share.
#pragma once

#include "runtime/content/rpg/conversion.hpp"

#include <pugixml.hpp>

namespace scurry::rpg {

// Each tileset has the 160 tiles of its page, and then 48 for each of its two animation patterns.
constexpr int tilesPerSet = 256;

// The tileset in which tile N has the walls N.
constexpr const char* wallTileset = "walls";

// Text must be as plainText gives it.
using XmlValue = std::variant<int, bool, std::string>;
using XmlAttributes = std::initializer_list<std::pair<const char*, XmlValue>>;

pugi::xml_node addElement(pugi::xml_node parent, const char* tag, XmlAttributes attributes = {});
void addProperty(pugi::xml_node owner, const char* name, const XmlValue& value);
std::string textOf(const pugi::xml_document& document);

} // namespace scurry::rpg
