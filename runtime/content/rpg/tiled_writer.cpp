#include "runtime/content/rpg/tiled_writer.hpp"

#include <sstream>

namespace scurry::rpg {
namespace {

void setValue(pugi::xml_attribute attribute, const XmlValue& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        attribute = text->c_str();
    else if (const bool* flag = std::get_if<bool>(&value))
        attribute = *flag;
    else
        attribute = std::get<int>(value);
}

} // namespace

pugi::xml_node addElement(pugi::xml_node parent, const char* tag, XmlAttributes attributes) {
    pugi::xml_node element = parent.append_child(tag);
    for (const auto& [name, value] : attributes)
        setValue(element.append_attribute(name), value);
    return element;
}

void addProperty(pugi::xml_node owner, const char* name, const XmlValue& value) {
    const pugi::xml_node list = owner.child("properties");
    addElement(list ? list : owner.prepend_child("properties"), "property",
               {{"name", name},
                {"type", chosen(static_cast<int>(value.index()), {"int", "bool", "string"})},
                {"value", value}});
}

std::string textOf(const pugi::xml_document& document) {
    std::ostringstream out;
    document.save(out, " ");
    return out.str();
}

} // namespace scurry::rpg
