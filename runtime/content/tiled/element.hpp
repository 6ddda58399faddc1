// A Tiled file as a tree in the shape of TMX. JSON is given the same shape, so that the readers know only one format.
#pragma once

#include "runtime/world/graphics/pixel.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace scurry::tiled {

class Fault : public std::runtime_error {
public:
    Fault(std::shared_ptr<const std::string> path, int line, const std::string& message)
        : std::runtime_error(message), path(std::move(path)), line(line) {}

    std::shared_ptr<const std::string> path;
    int line;
};

// The getters give their fallback for a missing attribute, and throw a Fault for a wrong one.
struct Element {
    static constexpr int maxDepth = 200;
    static constexpr int maxCount = 2'000'000; // In one file.

    [[noreturn]] void fail(const std::string& message) const { throw Fault(path, line, message); }

    const std::string* find(std::string_view name) const;
    bool has(std::string_view name) const { return find(name) != nullptr; }

    std::string text(std::string_view name, std::string_view fallback = {}) const;
    double number(std::string_view name, double fallback, double lowest, double highest) const;
    std::int64_t wholeNumber(std::string_view name, std::optional<std::int64_t> fallback, std::int64_t lowest,
                             std::int64_t highest) const;
    int integer(std::string_view name, std::optional<int> fallback, int lowest, int highest) const {
        return static_cast<int>(wholeNumber(name, fallback, lowest, highest));
    }
    bool flag(std::string_view name, bool fallback) const;
    std::optional<Pixel> colour(std::string_view name) const;

    // A distance in pixels, 0 by default, which need not be whole.
    double distance(std::string_view name) const;

    // The position of the value among `choices`. The first is the default.
    int choice(std::string_view name, const std::vector<std::string_view>& choices) const;

    // In lower snake_case. Tiled has saved it both as `type` and as `class`.
    std::string className() const;

    // The first child with that tag, or null.
    const Element* child(std::string_view wanted) const;

    std::vector<std::reference_wrapper<const Element>> all(std::string_view wanted) const;

    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string content;
    std::vector<Element> children;
    std::shared_ptr<const std::string> path;
    int line = 0;
};

// A name in the form in which names are compared.
std::string keyOf(std::string_view name);

// Gives the line of each offset into a text, for offsets that never decrease.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text(text) {}

    int lineAt(std::size_t offset);

private:
    std::string_view text;
    std::size_t counted = 0;
    int line = 1;
};

// These take decoded text, which for JSON starts with a brace, and throw a Fault if it is malformed or too large.
Element parseXml(const std::shared_ptr<const std::string>& path, std::string_view text);
Element parseJson(const std::shared_ptr<const std::string>& path, std::string_view text);

// Throws a Fault at `element` if a parser has come too deep or made too many.
void checkTreeLimits(const Element& element, std::size_t depth, int count);

} // namespace scurry::tiled
