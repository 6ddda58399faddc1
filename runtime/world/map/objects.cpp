#include "runtime/world/map/objects.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>

namespace scurry {
namespace {

template <class Number>
std::optional<double> valueOf(Number number) {
    return static_cast<double>(number);
}

std::optional<double> valueOf(const std::string& text) {
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    return parseReal(text);
}

} // namespace

std::optional<double> parseReal(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string snakeCase(std::string lowerCase) {
    std::ranges::replace_if(lowerCase, [](char c) { return c == ' ' || c == '-'; }, '_');
    return lowerCase;
}

std::optional<int> Property::number(int scale) const {
    using Limits = std::numeric_limits<int>;
    const std::optional<double> found = std::visit([](const auto& held) { return valueOf(held); }, value);
    if (!found)
        return std::nullopt;
    return static_cast<int>(std::clamp<double>(std::round(*found * scale), Limits::min(), Limits::max()));
}

std::string Property::text() const {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

const Property* findProperty(const Properties& properties, std::string_view key) {
    const auto found = std::ranges::find(properties, key, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

bool MapObject::contains(Point pixel) const {
    bool inside = false;
    if (bounds.contains(pixel))
        forEachCrossing(pixel.y, [&](int x) { inside ^= x <= pixel.x; });
    return inside;
}

} // namespace scurry
