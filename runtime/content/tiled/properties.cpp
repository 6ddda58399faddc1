#include "runtime/content/tiled/properties.hpp"

#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/world/map/walls.hpp"

#include <limits>
#include <set>

#include <fmt/format.h>

namespace scurry::tiled {
namespace {

constexpr std::size_t longestKey = 1000;

decltype(Property::value) valueOf(const Element& property) {
    using Limits = std::numeric_limits<int>;
    const std::string type = property.text("type");
    if (type == "bool")
        return property.flag("value", false);
    if (type == "int" || type == "object")
        return property.wholeNumber("value", 0, Limits::min(), Limits::max());
    if (type == "color")
        return std::int64_t{withAlpha(property.colour("value").value_or(0), 0)};
    if (type != "float")
        return property.text("value", property.content);
    const double number = property.number("value", 0, -1e300, 1e300);
    if (number == std::floor(number) && std::abs(number) <= Limits::max())
        return static_cast<std::int64_t>(number);
    return number;
}

void addMembers(Properties& all, const Element& owner, const std::string& prefix);

void addProperty(Properties& all, const Element& property, const std::string& key) {
    if (key.size() > longestKey)
        property.fail(fmt::format("the name of a property is longer than {} characters", longestKey));
    const std::string type = property.text("type");
    if (type == "class") {
        addMembers(all, property, key + '.');
    } else if (type == "list") {
        int index = 0;
        for (const Element& item : property.all("item"))
            addProperty(all, item, fmt::format("{}.{}", key, index++));
    } else {
        all.push_back({key, valueOf(property), property.line, type == "object"});
    }
}

void addMembers(Properties& all, const Element& owner, const std::string& prefix) {
    for (const Element& list : owner.all("properties")) {
        for (const Element& property : list.all("property")) {
            if (!property.has("name"))
                property.fail("the property has no name. If the file is from before Tiled 1.2, save it again");
            addProperty(all, property, prefix + keyOf(property.text("name")));
        }
    }
}

int wallBitsNamed(std::string_view word, const Element& owner) {
    static constexpr std::pair<std::string_view, int> names[] = {
        {"all", walls::all},           {"none", 0},
        {"north", walls::north},       {"east", walls::east},
        {"south", walls::south},       {"west", walls::west},
        {"top", walls::north},         {"right", walls::east},
        {"bottom", walls::south},      {"left", walls::west},
        {"harm", walls::harm},         {"overhead", walls::overhead},
        {"one way", walls::oneWay},    {"vehicle a", walls::vehicleA},
        {"vehicle b", walls::vehicleB}};
    const std::string key = formats::keyOfWord(word);
    std::vector<std::string_view> known;
    for (const auto& [name, bits] : names) {
        if (formats::keyOfWord(name) == key)
            return bits;
        known.push_back(name);
    }
    if (key.empty())
        return 0;
    const auto closest = closestName(key, known);
    owner.fail(fmt::format("'walls' has the unknown word '{:.40}': {}", key,
                           closest ? fmt::format("did you mean '{}'?", *closest)
                                   : fmt::format("separate these with commas: {}", fmt::join(known, ", "))));
}

int wallBitsOf(const Property& property, const Element& owner) {
    const std::string text = property.text();
    if (text == "true")
        return walls::all;
    const Element place{.path = owner.path, .line = property.line};
    if (const std::optional<int> number = property.number()) {
        if (*number < 0 || *number >= walls::oneWay)
            place.fail(fmt::format("'walls' must be from 0 to 255, not {}", *number));
        return *number;
    }
    int bits = 0;
    for (const std::string_view word : splitAt(text, ','))
        bits |= wallBitsNamed(word, place);
    return bits;
}

} // namespace

Properties propertiesOf(const Element& owner) {
    Properties all;
    addMembers(all, owner, "");
    return all;
}

void inherit(Properties& own, const Properties& defaults, int line) {
    if (defaults.empty())
        return;
    std::set<std::string> keys;
    for (const Property& property : own)
        keys.insert(property.key);
    for (const Property& property : defaults)
        if (!keys.contains(property.key))
            own.emplace_back(property).line = line;
}

std::int64_t bytesOf(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        bytes += sizeof(Property) + property.key.size() + (text ? text->size() : 0);
    }
    return static_cast<std::int64_t>(bytes);
}

std::optional<bool> flagIn(const Properties& properties, std::string_view key, const Element& owner) {
    const Property* property = findProperty(properties, key);
    if (!property)
        return std::nullopt;
    const std::optional<int> number = property->number();
    if (!number)
        throw Fault(owner.path, property->line, fmt::format("'{}' must be true or false", key));
    return *number != 0;
}

std::optional<int> wallsIn(const Properties& properties, std::string_view label, const Element& owner) {
    if (const Property* property = findProperty(properties, "walls"))
        return wallBitsOf(*property, owner);
    if (const std::optional<bool> solid = flagIn(properties, "solid", owner))
        return *solid ? walls::all : 0;
    for (const std::string_view word : {"wall", "walls", "solid", "collision", "collisions"})
        if (label == word)
            return walls::all;
    return std::nullopt;
}

} // namespace scurry::tiled
