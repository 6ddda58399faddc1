#include "runtime/content/rpg/toml_writer.hpp"

#include <sstream>

#include <toml++/toml.h>

namespace scurry::rpg {
namespace {

toml::array converted(const std::vector<int>& numbers) {
    toml::array array;
    for (const int number : numbers)
        array.push_back(number);
    return array;
}

auto converted(const auto& plain) {
    return plain;
}

// toml++ 3.3 does not quote a key for an apostrophe alone. A blank makes it, and does not count in a name.
std::string quotable(const std::string& key) {
    return key.contains('\'') && !key.contains(' ') ? key + ' ' : key;
}

toml::table converted(const TomlTable& source) {
    toml::table table;
    for (const auto& entry : source.values)
        std::visit([&](const auto& value) { table.insert(quotable(entry.first), converted(value)); }, entry.second);
    for (const auto& [key, only] : source.tables)
        table.insert(key, converted(only.front()));
    for (const auto& [key, list] : source.lists) {
        toml::array array;
        for (const TomlTable& item : list)
            array.push_back(converted(item));
        table.insert(key, std::move(array));
    }
    return table;
}

} // namespace

std::string TomlTable::text() const {
    const toml::table table = converted(*this);
    std::ostringstream out;
    out << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
    return out.str();
}

} // namespace scurry::rpg
