#include "runtime/content/names.hpp"

#include "lang/text/text.hpp"

#include <cstdint>

namespace scurry {

int AssetNames::hash(std::string_view name) {
    std::uint32_t fnv1a = 2'166'136'261;
    for (const unsigned char byte : nameKey(name))
        fnv1a = (fnv1a ^ byte) * 16'777'619;
    return firstHashed + static_cast<int>(fnv1a % (lastHashed - firstHashed + 1));
}

const AssetNames::Entry* AssetNames::find(std::string_view kind, std::string_view name) const {
    const auto ofKind = kinds.find(kind);
    if (ofKind == kinds.end())
        return nullptr;
    const auto entry = ofKind->second.byKey.find(nameKey(name));
    return entry == ofKind->second.byKey.end() ? nullptr : &entry->second;
}

const AssetNames::Entry* AssetNames::find(std::string_view kind, int id) const {
    const auto ofKind = kinds.find(kind);
    if (ofKind == kinds.end())
        return nullptr;
    const auto key = ofKind->second.keysById.find(id);
    return key == ofKind->second.keysById.end() ? nullptr : &ofKind->second.byKey.at(key->second);
}

void AssetNames::add(std::string_view kind, Entry entry) {
    Kind& ofKind = kinds[std::string(kind)];
    std::string key = nameKey(entry.name);
    ofKind.keysById.emplace(entry.id, key);
    ofKind.byKey.emplace(std::move(key), std::move(entry));
}

} // namespace scurry
