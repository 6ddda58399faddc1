#include "runtime/content/toml.hpp"

#include "runtime/content/loader.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <toml++/toml.h>

namespace scurry {
namespace {

class Converter {
public:
    Converter(std::string file, std::string_view text) : file(std::move(file)) {
        for (std::size_t start = 0; start <= text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            lines.push_back(text.substr(start, end - start));
            start = end + 1;
        }
    }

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

    FieldNode convert(const toml::node& from, std::string_view key, const toml::source_region& region) const {
        FieldNode node{.key = std::string(key), .place = placeOf(region)};
        if (const toml::table* table = from.as_table()) {
            for (const auto& [name, value] : *table)
                node.children.push_back(convert(value, name.str(), name.source()));
            std::ranges::sort(node.children, {},
                              [](const FieldNode& child) { return std::pair(child.place.line, child.place.column); });
        } else if (const toml::array* array = from.as_array()) {
            node.value = FieldNode::List{};
            for (const toml::node& item : *array)
                node.children.push_back(convert(item, key, item.source()));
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

    // toml++ limits how deep values nest, but recurses without limit through a key such as a.a.a.a.
    void refuseEndlessKeys() const {
        constexpr int mostDots = 1000;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            if (std::ranges::count(lines[line], '.') > mostDots) {
                const toml::source_position where{static_cast<toml::source_index>(line + 1), 1};
                throw toml::parse_error(fmt::format("a line may hold at most {} dots", mostDots).c_str(), where);
            }
        }
    }

private:
    std::string file;
    std::vector<std::string_view> lines;
};

} // namespace

std::optional<FieldNode> parseToml(Loader& loader, const std::string& path, const std::string& text) {
    const Converter converter(loader.files.displayName(path), text);
    try {
        converter.refuseEndlessKeys();
        return converter.convert(toml::parse(text), "", {});
    } catch (const toml::parse_error& error) {
        loader.error(converter.placeOf(error.source()), std::string(error.description()));
        return std::nullopt;
    }
}

} // namespace scurry
