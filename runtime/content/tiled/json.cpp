// JSON is read as events, which is what gives each element its line and keeps a layer's numbers out of a tree.
#include "runtime/content/tiled/element.hpp"

#include "runtime/world/map/objects.hpp"

#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace scurry::tiled {
namespace {

std::optional<std::string> take(Element& element, std::string_view name) {
    const auto found = std::ranges::find(element.attributes, name, &std::pair<std::string, std::string>::first);
    if (found == element.attributes.end())
        return std::nullopt;
    std::string value = std::move(found->second);
    element.attributes.erase(found);
    return value;
}

Element& addChild(Element& parent, std::string tag) {
    return parent.children.emplace_back(Element{.tag = std::move(tag), .path = parent.path, .line = parent.line});
}

void moveAttribute(Element& from, std::string_view name, Element& to, std::string_view newName) {
    if (std::optional<std::string> value = take(from, name))
        to.attributes.emplace_back(newName, std::move(*value));
}

// Moves the children tagged `list` into one child with that tag, and tags them `item`. Null if there are none.
Element* gather(Element& parent, const std::string& list, std::string_view item) {
    std::vector<Element>& children = parent.children;
    const auto items =
        std::stable_partition(children.begin(), children.end(), [&](const Element& one) { return one.tag != list; });
    if (items == children.end())
        return nullptr;
    std::vector<Element> moved(std::make_move_iterator(items), std::make_move_iterator(children.end()));
    children.erase(items, children.end());
    for (Element& one : moved)
        one.tag = item;
    Element& holder = addChild(parent, list);
    holder.children = std::move(moved);
    return &holder;
}

// The value of a class is an object that says nothing of its members' types.
void reshapeClass(Element& property, const Element& value) {
    Element& members = addChild(property, "properties");
    for (const auto& [name, text] : value.attributes) {
        const char* type = text == "true" || text == "false" ? "bool" : parseReal(text) ? "float" : "string";
        addChild(members, "property").attributes = {{"name", name}, {"type", type}, {"value", text}};
    }
    for (const Element& inner : value.children) {
        Element& member = addChild(members, "property");
        member.attributes = {{"name", inner.tag}, {"type", "class"}};
        reshapeClass(member, inner);
    }
}

void reshapeProperty(Element& property) {
    std::vector<Element> values = std::exchange(property.children, {});
    const bool isList = property.text("type") == "list";
    for (Element& value : values) {
        if (isList) {
            value.tag = "item";
            reshapeProperty(property.children.emplace_back(std::move(value)));
        } else {
            reshapeClass(property, value);
        }
    }
}

void reshapeData(Element& layer) {
    Element data{.tag = "data", .path = layer.path, .line = layer.line};
    data.attributes.emplace_back("encoding", take(layer, "encoding").value_or("csv"));
    moveAttribute(layer, "compression", data, "compression");
    data.content = take(layer, "data").value_or("");
    if (Element* chunks = gather(layer, "chunks", "chunk"))
        data.children = std::move(chunks->children);
    for (Element& chunk : data.children)
        chunk.content = take(chunk, "data").value_or("");
    layer.children.push_back(std::move(data));
}

void reshapeShape(Element& object) {
    for (const char* shape : {"ellipse", "point", "capsule"})
        if (take(object, shape) == "true")
            addChild(object, shape);
    for (const char* shape : {"polygon", "polyline"}) {
        if (Element* outline = gather(object, shape, "point")) {
            std::string points;
            for (const Element& point : std::exchange(outline->children, {}))
                points += fmt::format("{},{} ", point.text("x"), point.text("y"));
            outline->attributes.emplace_back("points", std::move(points));
        }
    }
}

void reshape(Element& element) {
    if (element.tag == "layers" || element.tag.empty())
        element.tag = take(element, "type").value_or(element.has("orientation") ? "map" : element.tag);
    if (element.tag == "tilesets" || element.tag == "tiles" || element.tag == "objects")
        element.tag.pop_back();
    for (Element& child : element.children)
        if (child.tag != "properties")
            reshape(child);

    if (element.tag == "tilelayer") {
        element.tag = "layer";
        reshapeData(element);
    }
    if (element.tag == "object")
        reshapeShape(element);
    if (element.has("image")) {
        Element& image = addChild(element, "image");
        moveAttribute(element, "image", image, "source");
        moveAttribute(element, "transparentcolor", image, "trans");
    }
    gather(element, "animation", "frame");
    if (Element* properties = gather(element, "properties", "property"))
        std::ranges::for_each(properties->children, reshapeProperty);
}

// An object becomes a child tagged with its key, and so does each object in an array. Any other value becomes an
// attribute, and an array of them one attribute with commas.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::shared_ptr<const std::string> path, std::string_view text)
        : stream(std::string(text)), path(std::move(path)), lines(text) {}

    Element build() {
        nlohmann::json::sax_parse(stream, static_cast<json_sax*>(this));
        return std::move(root);
    }

private:
    struct Open {
        Element element;
        std::string key;
        int arrays = 0; // How many are open directly inside it.
        bool listStarted = false;
    };

    bool null() override { return true; }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(fmt::format_int(value).c_str()); }
    bool number_unsigned(number_unsigned_t value) override { return add(fmt::format_int(value).c_str()); }
    bool number_float(number_float_t value, const string_t&) override { return add(fmt::format("{}", value)); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t&) override { return true; }

    bool start_object(std::size_t) override {
        Element element{.tag = open.empty() ? "" : open.back().key, .path = path, .line = line()};
        checkTreeLimits(element, open.size(), ++count);
        open.push_back({std::move(element)});
        return true;
    }

    bool key(string_t& name) override {
        open.back().key = name;
        open.back().listStarted = false;
        return true;
    }

    bool end_object() override {
        Element done = std::move(open.back().element);
        open.pop_back();
        (open.empty() ? root : open.back().element.children.emplace_back()) = std::move(done);
        return true;
    }

    // The text starts with a brace, so an object is always open.
    bool start_array(std::size_t) override { return ++open.back().arrays > 0; }
    bool end_array() override { return --open.back().arrays >= 0; }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override {
        const std::string_view message = error.what();
        const std::size_t colon = message.find(": ");
        throw Fault(path, line(),
                    fmt::format("broken JSON: {:.200}", message.substr(colon == message.npos ? 0 : colon + 2)));
    }

    bool add(std::string_view value) {
        Open& top = open.back();
        if (top.listStarted)
            top.element.attributes.back().second.append(",").append(value);
        else
            top.element.attributes.emplace_back(top.key, value);
        top.listStarted = top.arrays > 0;
        return true;
    }

    int line() { return lines.lineAt(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)); }

    std::istringstream stream;
    std::shared_ptr<const std::string> path;
    LineCounter lines;
    std::vector<Open> open;
    Element root;
    int count = 0;
};

} // namespace

Element parseJson(const std::shared_ptr<const std::string>& path, std::string_view text) {
    Element root = TreeBuilder(path, text).build();
    reshape(root);
    return root;
}

} // namespace scurry::tiled
