#include "runtime/content/tiled/element.hpp"

#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "runtime/world/map/objects.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace scurry::tiled {

const std::string* Element::find(std::string_view name) const {
    for (const auto& [key, value] : attributes)
        if (key == name)
            return &value;
    return nullptr;
}

std::string Element::text(std::string_view name, std::string_view fallback) const {
    const std::string* value = find(name);
    return value ? *value : std::string(fallback);
}

double Element::number(std::string_view name, double fallback, double lowest, double highest) const {
    const std::string* written = find(name);
    if (!written)
        return fallback;
    const std::optional<double> value = parseReal(*written);
    if (!value || *value < lowest || *value > highest)
        fail(fmt::format("the {}'s '{}' must be a number from {} to {}, not '{:.40}'", tag, name, lowest, highest,
                         *written));
    return *value;
}

std::int64_t Element::wholeNumber(std::string_view name, std::optional<std::int64_t> fallback, std::int64_t lowest,
                                  std::int64_t highest) const {
    if (!fallback && !has(name))
        fail(fmt::format("the {} has no '{}'", tag, name));
    const double value = number(name, fallback.value_or(0), lowest, highest);
    if (value != std::floor(value))
        fail(fmt::format("the {}'s '{}' must be a whole number, not {}", tag, name, value));
    return static_cast<std::int64_t>(value);
}

bool Element::flag(std::string_view name, bool fallback) const {
    return has(name) ? choice(name, {"0", "1", "false", "true"}) % 2 == 1 : fallback;
}

std::optional<Pixel> Element::colour(std::string_view name) const {
    const std::string written = text(name);
    if (written.empty())
        return std::nullopt;
    const std::string_view digits = std::string_view(written).substr(written[0] == '#' ? 1 : 0);
    const std::optional<Pixel> value = scurry::wholeNumber<Pixel>(digits, 16);
    if (!value || (digits.size() != 6 && digits.size() != 8))
        fail(fmt::format("the {}'s '{}' must be a colour such as #ff8000, not '{:.40}'", tag, name, written));
    return digits.size() == 6 ? withAlpha(*value, 255) : *value;
}

double Element::distance(std::string_view name) const {
    return number(name, 0, -MapObject::farthest, MapObject::farthest);
}

int Element::choice(std::string_view name, const std::vector<std::string_view>& choices) const {
    const std::string written = text(name, choices[0]);
    const auto found = std::ranges::find(choices, written);
    if (found == choices.end())
        fail(fmt::format("the {}'s '{}' must be one of '{}', not '{:.40}'", tag, name, fmt::join(choices, "', '"),
                         written));
    return static_cast<int>(found - choices.begin());
}

std::string Element::className() const {
    const std::string modern = text("class");
    return keyOf(modern.empty() ? text("type") : modern);
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

std::vector<std::reference_wrapper<const Element>> Element::all(std::string_view wanted) const {
    std::vector<std::reference_wrapper<const Element>> found;
    for (const Element& one : children)
        if (one.tag == wanted)
            found.emplace_back(one);
    return found;
}

std::string keyOf(std::string_view name) {
    return snakeCase(foldCase(name));
}

int LineCounter::lineAt(std::size_t offset) {
    offset = std::clamp(offset, counted, text.size());
    line += static_cast<int>(std::count(text.begin() + counted, text.begin() + offset, '\n'));
    counted = offset;
    return line;
}

void checkTreeLimits(const Element& element, std::size_t depth, int count) {
    if (depth > Element::maxDepth)
        element.fail(fmt::format("the file nests more than {} deep", Element::maxDepth));
    if (count > Element::maxCount)
        element.fail(fmt::format("the file has more than {} elements", Element::maxCount));
}

} // namespace scurry::tiled
