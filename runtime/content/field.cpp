#include "runtime/content/field.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/content/loader.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace scurry {

void Field::error(std::string message) const {
    loader->error(place(), std::move(message));
}

bool Field::expect(bool isRight, std::string_view wanted) const {
    if (node && !isRight) {
        error(fmt::format("'{}' must be {}", name, wanted));
        node->misread = true;
    }
    return node && isRight;
}

Field Field::operator[](std::string_view key) const {
    if (!node || node->misread || !expect(isTable(), "a table"))
        return {*loader, nullptr, node ? *node : *owner, std::string(key)};
    if (!std::ranges::contains(node->keysAsked, key))
        node->keysAsked.emplace_back(key);
    const auto child = std::ranges::find(node->children, key, &FieldNode::key);
    if (child == node->children.end())
        return {*loader, nullptr, *node, std::string(key)};
    child->used = true;
    return {*loader, &*child, *node, std::string(key)};
}

Field Field::required() const {
    if (!node && !owner->misread)
        error(fmt::format("'{}' is missing", name));
    return *this;
}

int Field::integer(int fallback, int lowest, int highest) const {
    if (!expect(isInteger(), "a whole number"))
        return fallback;
    const std::int64_t value = std::get<std::int64_t>(node->value);
    if (value >= lowest && value <= highest)
        return static_cast<int>(value);
    error(fmt::format("'{}' must be from {} to {}, not {}", name, lowest, highest, value));
    return fallback;
}

double Field::number(double fallback, double lowest, double highest) const {
    if (!expect(isInteger() || holds<double>(), "a number"))
        return fallback;
    const double value =
        isInteger() ? static_cast<double>(std::get<std::int64_t>(node->value)) : std::get<double>(node->value);
    if (value >= lowest && value <= highest)
        return value;
    error(fmt::format("'{}' must be from {} to {}, not {}", name, lowest, highest, value));
    return fallback;
}

bool Field::boolean(bool fallback) const {
    return expect(isBoolean(), "true or false") ? std::get<bool>(node->value) : fallback;
}

std::string Field::text(std::string_view fallback) const {
    return expect(isText(), "text in quotes") ? std::get<std::string>(node->value) : std::string(fallback);
}

Point Field::point(Point fallback, int lowest, int highest) const {
    if (!expect(isList() && node->children.size() == 2, "two numbers, such as [3, 4]"))
        return fallback;
    const std::vector<Field> both = items();
    return {both[0].integer(fallback.x, lowest, highest), both[1].integer(fallback.y, lowest, highest)};
}

Size Field::size(Size fallback, int lowest, int highest) const {
    const Point both = point({fallback.width, fallback.height}, lowest, highest);
    return {both.x, both.y};
}

Direction Field::direction(Direction fallback) const {
    if (isInteger())
        return static_cast<Direction>(integer(static_cast<int>(fallback), 0, 3));
    return turned(choice(fallback, {"up", "right", "down", "left", "north", "east", "south", "west"}), 0);
}

int Field::indexAmong(const std::vector<std::string_view>& names, int fallback) const {
    if (!node)
        return fallback;
    const std::string written = isText() ? text() : "";
    const auto match = std::ranges::find(names, formats::keyOfWord(written), formats::keyOfWord);
    if (isText() && match != names.end())
        return static_cast<int>(match - names.begin());
    error(fmt::format("'{}' must be one of \"{}\"", name, fmt::join(names, "\", \"")));
    loader->suggest(written, names);
    return fallback;
}

int Field::reference(std::string_view kind, int fallback) const {
    if (!expect(isText() || isInteger(), "a name in quotes or a number"))
        return fallback;
    return loader->reference(kind, isText() ? text() : std::to_string(integer(0, 0)), place());
}

int Field::script() const {
    return loader->script(text(), place());
}

int Field::tag() const {
    const int tag = condition();
    if (tag >= 0)
        return tag;
    error(fmt::format("'{}' must be a tag, without \"not\" or a minus", name));
    return 0;
}

int Field::condition() const {
    if (!expect(isText() || isInteger(), "a tag's name in quotes or its number"))
        return 0;
    return isText() ? loader->condition(text(), place()) : integer(0, -AssetNames::lastHashed, AssetNames::lastHashed);
}

std::vector<Field> Field::items() const {
    if (!isList())
        return node ? std::vector{*this} : std::vector<Field>{};
    std::vector<Field> all;
    for (FieldNode& child : node->children) {
        child.used = true;
        all.emplace_back(*loader, &child, *node, name);
    }
    return all;
}

std::vector<Field> Field::entries() const {
    std::vector<Field> all;
    if (expect(isTable(), "a table")) {
        for (FieldNode& child : node->children) {
            child.used = true;
            all.emplace_back(*loader, &child, *node, child.key);
        }
    }
    return all;
}

} // namespace scurry
