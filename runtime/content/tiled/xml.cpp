#include "runtime/content/tiled/element.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

namespace scurry::tiled {
namespace {

class Converter {
public:
    Converter(std::shared_ptr<const std::string> path, std::string_view text) : path(std::move(path)), lines(text) {}

    Element convert(pugi::xml_node node, std::size_t depth) {
        Element element{.tag = node.name(), .path = path, .line = lines.lineAt(node.offset_debug())};
        checkTreeLimits(element, depth, ++count);
        for (const pugi::xml_attribute attribute : node.attributes())
            element.attributes.emplace_back(attribute.name(), attribute.value());
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element)
                element.children.push_back(convert(child, depth + 1));
            else
                element.content += child.value();
        }
        return element;
    }

private:
    std::shared_ptr<const std::string> path;
    LineCounter lines;
    int count = 0;
};

} // namespace

Element parseXml(const std::shared_ptr<const std::string>& path, std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        throw Fault(path, LineCounter(text).lineAt(result.offset), fmt::format("broken XML: {}", result.description()));
    return Converter(path, text).convert(document.document_element(), 0);
}

} // namespace scurry::tiled
