#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace scurry {

// What the world's rules throw when a script asks for something that cannot be done. It becomes a script error.
class RuleError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// One kind of asset, by the number that scripts know it by.
template <class Asset>
class Catalog {
public:
    struct Entry {
        std::string name;
        Asset asset;
    };

    // `kind` is what messages call one of them, such as "sound effect".
    explicit Catalog(std::string_view kind) : kind(kind) {}

    Asset& add(int id, std::string name, Asset asset) {
        return byId.insert_or_assign(id, Entry{std::move(name), std::move(asset)}).first->second.asset;
    }

    const Asset* find(int id) const {
        const auto entry = byId.find(id);
        return entry == byId.end() ? nullptr : &entry->second.asset;
    }

    const Asset& at(int id) const { return entry(id).asset; }
    const std::string& nameOf(int id) const { return entry(id).name; }
    const std::map<int, Entry>& entries() const { return byId; }

private:
    const Entry& entry(int id) const {
        const auto found = byId.find(id);
        if (found == byId.end())
            throw RuleError("there is no " + std::string(kind) + " " + std::to_string(id));
        return found->second;
    }

    std::string_view kind;
    std::map<int, Entry> byId;
};

} // namespace scurry
