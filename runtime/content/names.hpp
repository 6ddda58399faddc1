// The names and numbers of a game's assets.
#pragma once

#include "lang/text/diagnostic.hpp"

#include <map>
#include <string>
#include <string_view>

namespace scurry {

// Looking for a near miss reads every name, so a flood of errors gets "did you mean" only on this many.
constexpr std::size_t mostSuggestions = 100;

class AssetNames {
public:
    // Pinned numbers lie below these, so the two never meet.
    static constexpr int firstHashed = 1'000'000;
    static constexpr int lastHashed = 0x07ff'ffff;

    struct Entry {
        std::string name;
        int id = 0;
        Place place;
    };

    struct Kind {
        std::map<std::string, Entry> byKey; // By nameKey.
        std::map<int, std::string> keysById;
    };

    // Saved games hold these numbers, so the function must never change.
    static int hash(std::string_view name);

    const Entry* find(std::string_view kind, std::string_view name) const;
    const Entry* find(std::string_view kind, int id) const;
    void add(std::string_view kind, Entry entry);

    const std::map<std::string, Kind, std::less<>>& all() const { return kinds; }

private:
    std::map<std::string, Kind, std::less<>> kinds;
};

} // namespace scurry
