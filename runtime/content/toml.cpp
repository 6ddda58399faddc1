#include "runtime/content/toml.hpp"

#include "lang/text/scanning.hpp"
#include "runtime/content/loader.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <toml++/toml.h>

namespace scurry {
namespace {

// The loader has reported it.
struct TooLarge {};

class Converter {
public:
    Converter(Loader& loader, const std::string& path, std::string_view text)
        : loader(loader), path(path), file(loader.files.displayName(path)), lines(splitAt(text, '\n')) {}

    Place placeOf(const toml::source_region& region) const {
        // Each value keeps a copy of its line, which on one endless line would take quadratic memory.
        constexpr std::size_t longestLineShown = 200;
        Place place{file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
        if (region.end.line == region.begin.line)
            place.length = static_cast<int>(region.end.column - region.begin.column);
        if (const std::size_t line = region.begin.line - 1;
            line < lines.size() && lines[line].size() < longestLineShown)
            place.lineText = lines[line];
        return place;
    }

    FieldNode convert(const toml::node& from, std::string_view key, const toml::source_region& region,
                      int depth) const {
        if (depth > deepest)
            throw toml::parse_error(fmt::format("values may nest at most {} deep", deepest).c_str(), region);
        FieldNode node{.key = std::string(key), .place = placeOf(region)};
        const std::size_t bytes = sizeof node + key.size() + file.size() + node.place.lineText.size();
        if (!loader.spend(static_cast<std::int64_t>(bytes), path, node.place.line))
            throw TooLarge();
        if (const toml::table* table = from.as_table()) {
            for (const auto& [name, value] : *table)
                node.children.push_back(convert(value, name.str(), name.source(), depth + 1));
            std::ranges::sort(node.children, {},
                              [](const FieldNode& child) { return std::pair(child.place.line, child.place.column); });
        } else if (const toml::array* array = from.as_array()) {
            node.value = FieldNode::List{};
            node.children.reserve(array->size());
            for (const toml::node& item : *array)
                node.children.push_back(convert(item, key, item.source(), depth + 1));
        } else if (from.is_boolean()) {
            node.value = from.as_boolean()->get();
        } else if (from.is_integer()) {
            node.value = from.as_integer()->get();
        } else if (from.is_floating_point()) {
            node.value = from.as_floating_point()->get();
        } else if (from.is_string()) {
            node.value = from.as_string()->get();
        } else {
            throw toml::parse_error("dates and times are not used here", from.source());
        }
        return node;
    }

    // toml++ limits how deep values nest, but recurses without limit through a key such as a.a.a.a. The keys
    // of inline tables add up from line to line.
    void refuseEndlessKeys() const {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const int mostDots = lines[line].contains('{') ? 100 : 1000;
            if (std::ranges::count(lines[line], '.') > mostDots) {
                const toml::source_position where{static_cast<toml::source_index>(line + 1), 1};
                throw toml::parse_error(fmt::format("this line may hold at most {} dots", mostDots).c_str(), where);
            }
        }
    }

private:
    static constexpr int deepest = 200;

    Loader& loader;
    std::string path;
    std::string file;
    std::vector<std::string_view> lines;
};

} // namespace

std::optional<FieldNode> parseToml(Loader& loader, const std::string& path, const std::string& text) {
    const Converter converter(loader, path, text);
    try {
        converter.refuseEndlessKeys();
        return converter.convert(toml::parse(text), "", {}, 0);
    } catch (const toml::parse_error& error) {
        loader.error(converter.placeOf(error.source()), std::string(error.description()));
        return std::nullopt;
    } catch (const TooLarge&) {
        return std::nullopt;
    }
}

} // namespace scurry
