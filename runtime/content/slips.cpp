#include "runtime/content/slips.hpp"

#include "lang/text/text.hpp"
#include "runtime/world/walkers/steps.hpp"

#include <set>

#include <fmt/core.h>

namespace scurry {
namespace {

void reportUnreadFiles(Loader& loader) {
    for (const char* folder : {"sprites", "palettes"})
        for (const std::string& path : loader.list(folder, {".jpg", ".jpeg", ".gif", ".bmp", ".webp"}))
            loader.warning(loader.placeOf(path), "this picture is not read, because Scurry reads only PNG");

    const std::string_view known[] = {"npcs.toml", "heroes.toml", "menus.toml"};
    for (const std::string& name : loader.files.list(""))
        if (const auto meant = closestName(name, known);
            meant && foldCase(name).ends_with(".toml") && !loader.files.find("", *meant))
            loader.warning(loader.placeOf(name), fmt::format("this file is not read: did you mean '{}'?", *meant));
}

// Scripts may give objects any class, so only one that is a slip of the fingers away from a known one is suspect.
void reportMisspeltClasses(Loader& loader, const MapData& map) {
    constexpr std::size_t mostClasses = 200;
    std::vector<std::string_view> known{"door", "zone", "start", "terrain"};
    for (const auto& [id, kind] : loader.assets.npcKinds.entries())
        known.push_back(kind.name);
    std::set<std::string> seen;
    for (const MapObject& object : map.objects) {
        const std::string key = nameKey(object.className);
        if (seen.size() == mostClasses || !seen.insert(key).second || loader.names.find("npc", object.className))
            continue;
        if (const auto meant = closestName(key, known);
            meant && std::ranges::is_permutation(key, nameKey(*meant)) && key != nameKey(*meant))
            loader.warning(
                {map.file, object.line},
                fmt::format("the class '{}' means nothing to Scurry: did you mean '{}'?", object.className, *meant));
    }
}

void reportStartsOffTheMap(Loader& loader) {
    const Catalog<MapData>& maps = loader.assets.maps;
    for (const auto& [id, map] : maps.entries())
        if (map.asset.start && !Rect::at({}, map.asset.size).contains(*map.asset.start))
            loader.error({map.asset.file}, "the object named 'start' is outside the map");

    const Start& start = loader.assets.settings.start;
    const MapData* first = maps.entries().empty() ? nullptr : maps.find(startingMap(loader.assets));
    if (start.tile && first != nullptr && !Rect::at({}, first->size).contains(*start.tile))
        loader.error(
            loader.gameToml()["start"]["position"].place(),
            fmt::format("this tile is outside the map, which is {} by {}", first->size.width, first->size.height));
}

} // namespace

void reportSlips(Loader& loader) {
    if (loader.isFolder)
        reportUnreadFiles(loader);
    for (const auto& [id, map] : loader.assets.maps.entries())
        reportMisspeltClasses(loader, map.asset);
    reportStartsOffTheMap(loader);
}

} // namespace scurry
