// A TOML document to be written. It keeps toml++, which is slow to compile, in one file.
#pragma once

#include <list>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace scurry::rpg {

struct TomlTable {
    using Value = std::variant<int, bool, std::string, std::vector<int>>;

    // Text is UTF-8.
    void set(const std::string& key, Value value) { values[key] = std::move(value); }

    // Leaves the key out if it has the value that its reader assumes.
    void set(const std::string& key, const Value& value, const Value& usual) {
        if (value != usual)
            set(key, value);
    }

    // The table under a key, and a new one in the list under a key.
    TomlTable& table(const std::string& key) {
        return tables[key].empty() ? tables[key].emplace_back() : tables[key].back();
    }
    TomlTable& append(const std::string& key) { return lists[key].emplace_back(); }

    std::string text() const;

    std::map<std::string, Value> values;
    std::map<std::string, std::list<TomlTable>> tables; // One each. A map cannot hold its owner's type directly.
    std::map<std::string, std::list<TomlTable>> lists;
};

} // namespace scurry::rpg
