// Checked reading of structured files. Asking for a value states its type and range, and asking for a key makes it a
// known one, so a reader is also its format's schema:
//
//     kind.speed = table["speed"].integer(4, 0, 20);
//
// A wrong value is reported with its line and gives the fallback. Keys that nobody asked for are reported at the end.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "runtime/world/geometry.hpp"

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace scurry {

class Loader;

// A value from a TOML file, or from anything else of that shape, such as the properties of a Tiled object.
struct FieldNode {
    struct List {};
    struct Table {};

    std::string key; // Within its table.
    std::variant<Table, List, bool, std::int64_t, double, std::string> value;
    Place place;
    std::vector<FieldNode> children; // In the order of the text.

    bool used = false;
    bool misread = false; // It has been reported, so its keys need not be.
    std::vector<std::string> keysAsked;
};

// A view of a FieldNode, or of the absence of one. It is valid for as long as its Loader.
class Field {
public:
    static constexpr int minInt = std::numeric_limits<int>::min();
    static constexpr int maxInt = std::numeric_limits<int>::max();

    Field(Loader& loader, FieldNode* node, const FieldNode& owner, std::string key)
        : loader(&loader), node(node), owner(&owner), name(std::move(key)) {}

    // Whether the file has this value.
    explicit operator bool() const { return node != nullptr; }

    const std::string& key() const { return name; }
    const Place& place() const { return node ? node->place : owner->place; }

    bool isInteger() const { return holds<std::int64_t>(); }
    bool isBoolean() const { return holds<bool>(); }
    bool isText() const { return holds<std::string>(); }
    bool isList() const { return holds<FieldNode::List>(); }
    bool isTable() const { return holds<FieldNode::Table>(); }

    // A table's value for a key, which is written in snake_case. Everything in an absent table is absent.
    Field operator[](std::string_view key) const;

    // Reports an error if the value is absent.
    Field required() const;

    int integer(int fallback, int lowest = minInt, int highest = maxInt) const;
    double number(double fallback, double lowest, double highest) const;
    bool boolean(bool fallback) const;
    std::string text(std::string_view fallback = {}) const;                            // UTF-8.
    Point point(Point fallback = {}, int lowest = minInt, int highest = maxInt) const; // [x, y]
    Size size(Size fallback, int lowest, int highest) const;                           // [width, height]
    Direction direction(Direction fallback) const;                                     // "up", "north", ...

    // The position of the text among `names`, as an integer or an enum. Case, spaces and underscores do not matter.
    template <class Result>
    Result choice(Result fallback, const std::vector<std::string_view>& names) const {
        return static_cast<Result>(indexAmong(names, static_cast<int>(fallback)));
    }

    // The number of an asset that is given by name or by number. See Loader::reference.
    int reference(std::string_view kind, int fallback = -1) const;

    // A script's name as a Trigger::script, or 0.
    int script() const;

    // A tag's name or number, or a condition for Tags::holds: "door open", "not door open", 5 or -5. Absent is 0.
    int tag() const;
    int condition() const;

    // The items of a list. Any other value counts as a list of one.
    std::vector<Field> items() const;

    // Every value of a table whose keys the author chooses.
    std::vector<Field> entries() const;

    void error(std::string message) const;

private:
    template <class T>
    bool holds() const {
        return node && std::holds_alternative<T>(node->value);
    }

    bool expect(bool isRight, std::string_view wanted) const;
    int indexAmong(const std::vector<std::string_view>& names, int fallback) const;

    Loader* loader;
    FieldNode* node;
    const FieldNode* owner;
    std::string name;
};

} // namespace scurry
