// An archive that reads the members of a JSON object. Only save_format.cpp sees this.
#pragma once

#include "lang/text/text.hpp"
#include "runtime/world/archive.hpp"

#include <cstring>

#include <nlohmann/json.hpp>

namespace scurry {

// All the values of a JSON text in one list, each followed by what it contains. A tree would take an allocation for
// each member, which costs more than the parsing does.
class FlatJson final : nlohmann::json::json_sax_t {
public:
    enum class Type : std::uint32_t { Other, Null, Flag, Negative, Natural, Text, List, Record };

    struct Node {
        Type type : 3;
        std::uint32_t name : 29;  // A member's place in `names`.
        std::uint32_t extent = 1; // How many nodes it takes, itself included.
        std::uint64_t value;      // Or a text's place in `texts`, or how many items it has.
    };

    // Throws std::runtime_error if this is not JSON.
    explicit FlatJson(std::string_view text) {
        constexpr int usualBytesPerValue = 8;
        nodes.reserve(text.size() / usualBytesPerValue);
        if (!nlohmann::json::sax_parse(text, this))
            throw std::runtime_error("it is not the JSON of a save");
    }

    const Node& root() const { return nodes.front(); }
    const char* nameOf(const Node& member) const { return &names[member.name]; }
    const std::string& textOf(const Node& text) const { return texts[text.value]; }

    // The parser calls these.
    bool null() override { return add(Type::Null); }
    bool boolean(bool value) override { return add(Type::Flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) override { return add(value < 0 ? Type::Negative : Type::Natural, value); }
    bool number_unsigned(std::uint64_t value) override { return add(Type::Natural, value); }
    bool number_float(double, const std::string&) override { return add(Type::Other); }
    bool binary(binary_t&) override { return add(Type::Other); }
    bool string(std::string& text) override {
        texts.push_back(text);
        return add(Type::Text, texts.size() - 1);
    }
    bool key(std::string& name) override {
        lastName = static_cast<std::uint32_t>(names.size());
        names.append(name.c_str(), name.size() + 1);
        return true;
    }
    bool start_array(std::size_t) override { return open(Type::List); }
    bool start_object(std::size_t) override { return open(Type::Record); }
    bool end_array() override { return close(); }
    bool end_object() override { return close(); }
    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override { return false; }

private:
    bool add(Type type, std::uint64_t value = 0) {
        if (!unclosed.empty())
            ++nodes[unclosed.back()].value;
        Node& node = nodes.emplace_back();
        node.type = type;
        node.name = lastName;
        node.value = value;
        return true;
    }

    bool open(Type type) {
        constexpr std::size_t deepest = 1000;
        add(type);
        unclosed.push_back(nodes.size() - 1);
        return unclosed.size() <= deepest;
    }

    bool close() {
        nodes[unclosed.back()].extent = static_cast<std::uint32_t>(nodes.size() - unclosed.back());
        unclosed.pop_back();
        return true;
    }

    std::vector<Node> nodes;
    std::vector<std::string> texts;
    std::string names; // Each ends with a zero.
    std::uint32_t lastName = 0;
    std::vector<std::size_t> unclosed;
};

class JsonReader final : public Archive {
public:
    explicit JsonReader(std::string_view text) : Archive(true), json(text) {
        enter(&json.root(), "the save");
        expect(here().type == Type::Record);
    }

    bool has(const char* name) const { return find(name) != nullptr; }

private:
    using Node = FlatJson::Node;
    using Type = FlatJson::Type;

    struct Step {
        const Node* node;
        const Node* next; // What follows the last of its items or members to be read.
        const char* member;
    };

    const Node& here() const { return *path.back().node; }

    void flag(bool& value) override {
        expect(here().type == Type::Flag);
        value = here().value != 0;
    }
    void number(std::uint64_t& value) override {
        expect(here().type == Type::Natural);
        value = here().value;
    }
    void number(std::int64_t& value) override {
        value = static_cast<std::int64_t>(here().value);
        expect(here().type == (value < 0 ? Type::Negative : Type::Natural));
    }
    void text(std::string& value) override {
        expect(here().type == Type::Text);
        value = toLatin1(json.textOf(here()));
    }
    void presence(bool& isPresent) override { isPresent = here().type != Type::Null; }
    void list(std::size_t& length, std::size_t itemBytes) override {
        length = here().value;
        expect(here().type == Type::List && length * itemBytes <= bytesLeft);
        bytesLeft -= length * itemBytes;
    }
    void record() override { expect(here().type == Type::Record); }

    bool enterMember(const char* name) override {
        const Node* found = find(name);
        if (found)
            enter(found, name);
        return found != nullptr;
    }
    void enterItem(std::size_t) override { enter(path.back().next, path.back().member); } // They are read in order.
    void leave() override {
        const Node* next = &here() + here().extent;
        path.pop_back();
        path.back().next = next;
    }

    void expect(bool fits) const override {
        if (!fits)
            throw std::runtime_error(std::string("'") + path.back().member + "' holds a value that it cannot have");
    }

    void enter(const Node* node, const char* member) { path.push_back({node, node + 1, member}); }

    // Members are nearly always read in the order that they were written, so the search starts after the last.
    const Node* find(const char* name) const {
        const Node* member = path.back().next;
        for (std::uint64_t left = here().value; left > 0; --left, member += member->extent) {
            if (member == &here() + here().extent)
                member = &here() + 1;
            if (std::strcmp(json.nameOf(*member), name) == 0)
                return member;
        }
        return nullptr;
    }

    FlatJson json;
    std::vector<Step> path;
    std::size_t bytesLeft = std::size_t{1} << 30; // Two bytes of JSON can stand for a large struct.
};

} // namespace scurry
