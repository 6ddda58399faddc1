#include "runtime/content/tiled/maps.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/builtin_files.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/tiled/map_reader.hpp"
#include "runtime/content/tiled/near_misses.hpp"
#include "runtime/content/tiled/tileset_reader.hpp"
#include "runtime/content/ui/font_reader.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using tiled::keyOf;
using tiled::Sources;

// Notes the keys that are asked for, to point out properties that nearly match one.
class SettingsReader {
public:
    SettingsReader(Loader& loader, MapData& map)
        : loader(loader), map(map), table(readProperties(loader, map, map.properties)) {}

    void read() {
        MapSettings& settings = map.settings;
        if (const Field title = ask("name"); title.isText())
            map.title = toFontCodes(loader, title.text(), title.place());
        settings.edgeMode = ask("edge_mode").choice(settings.edgeMode, formats::edgeModes);
        settings.edgeTile = ask("edge_tile").integer(0, 0, cells::tileMask - 1);
        settings.footOffset = ask("foot_offset").integer(0, -Image::maxSide, Image::maxSide);
        settings.layering = ask("layering").choice(settings.layering, formats::layerings);
        settings.music = music();
        settings.allowsMinimap = ask("minimap").boolean(false);
        settings.allowsSaving = ask("save_anywhere").boolean(false);
        settings.autorun = script("autorun");
        settings.autorunArgument = ask("autorun_argument").integer(0);
        settings.eachStep = script("each_step");
        settings.onKeypress = script("on_keypress");
        map.tilePolicy = policy("tile_state");
        map.npcPolicy = policy("npc_state");
        if (const Field under = ask("layers_under_walkers")) {
            const int count = under.integer(0, 0);
            map.layersUnderWalkers =
                count < std::ssize(map.tileLayers) ? map.tileLayers[count] : static_cast<int>(map.layers.size());
        }
        warnOfNearMisses(loader, map, map.properties, keys);
    }

private:
    Field ask(std::string_view key) {
        keys.push_back(key);
        return table[key];
    }

    static bool says(const Field& field, std::string_view word) {
        return field.isText() && keyOf(field.text()) == word;
    }

    int music() {
        const Field song = ask("music");
        if (says(song, "") || says(song, "same"))
            return MapSettings::sameMusic;
        return says(song, "silence") ? MapSettings::silence : song.reference("song", MapSettings::sameMusic);
    }

    int script(std::string_view key) {
        const Field name = ask(key);
        return says(name, "none") ? -1 : name.script();
    }

    StatePolicy policy(std::string_view key) {
        return ask(key).choice(StatePolicy::LoadIfStored, formats::statePolicies);
    }

    Loader& loader;
    MapData& map;
    Field table;
    std::vector<std::string_view> keys;
};

bool addMap(Sources& sources, const AssetFile& file) {
    return sources.attempt([&] {
        MapData map = tiled::readMap(sources, sources.parse(file.path, "map"));
        map.title = toLatin1(file.name);
        SettingsReader(sources.loader, map).read();
        const auto start = std::ranges::find_if(map.objects, [](const MapObject& object) {
            return object.className == "start" || keyOf(object.name) == "start";
        });
        if (start != map.objects.end())
            map.start = map.tileOf(*start);
        sources.loader.assets.maps.add(file.id, file.name, std::move(map));
    });
}

} // namespace

void loadMaps(Loader& loader) {
    Sources sources(loader);
    for (const char* folder : {"tilesets", "maps"})
        for (const AssetFile& file : loader.assetFiles("tileset", folder, {".tsx", ".tsj"}))
            sources.tilesetIds.emplace(file.path, file.id);
    for (const auto& declared : sources.tilesetIds)
        sources.attempt([&] { sources.tilesetFile(declared.first); });
    for (const AssetFile& file : loader.assetFiles("map", "maps", {".tmx", ".tmj"}))
        addMap(sources, file);
}

std::optional<int> loadMapFile(Loader& loader, const std::string& path) {
    const auto absolute = [](const std::string& name) {
        std::error_code unreadable;
        return std::filesystem::weakly_canonical(std::u8string(name.begin(), name.end()), unreadable);
    };
    const auto& known = loader.assets.maps.entries();
    for (const auto& [id, entry] : known)
        if (absolute(entry.asset.file) == absolute(loader.files.displayName(path)))
            return id;

    // It takes the place of a lone script's map 0.
    int id = 0;
    while (loader.names.find("map", id))
        ++id;
    const std::size_t start = path.rfind('/') + 1;
    const std::string name = path.substr(start, path.rfind('.') - start);
    loader.names.add("map", {name, id, loader.placeOf(path)});
    Sources sources(loader);
    return addMap(sources, {.path = path, .name = name, .id = id}) ? std::optional(id) : std::nullopt;
}

void addBlankMap(Loader& loader) {
    constexpr Size size{64, 64};
    constexpr int layerCount = 3;
    MapData map{.size = size, .layersUnderWalkers = 2, .walls = {size, 0}, .zones = Zones(size)};
    Tileset tiles =
        tiled::cutIntoTiles(std::make_shared<const Image>(decodePng(builtinFile("tiles.png"))), map.tileSize);
    tiles.id = 0;
    map.tilesets.push_back({0, std::make_shared<const Tileset>(std::move(tiles))});
    for (int layer = 0; layer < layerCount; ++layer) {
        map.layers.push_back({.number = layer, .cells = {size, layer == 0 ? TileCell{1} : TileCell{0}}});
        map.tileLayers.push_back(layer);
    }
    if (!loader.assets.mapLibrary.tilesets.find(0))
        loader.assets.mapLibrary.tilesets.add(0, "built in", map.tilesets[0].tileset);
    loader.names.add("map", {"blank", 0});
    loader.assets.maps.add(0, "blank", std::move(map));
}

Field readProperties(Loader& loader, const MapData& map, const Properties& properties, int line) {
    FieldNode table{.place = {map.file, line}};
    for (const Property& property : properties) {
        FieldNode& node =
            table.children.emplace_back(FieldNode{.key = property.key, .place = {map.file, property.line}});
        std::visit([&](const auto& value) { node.value = value; }, property.value);
    }
    return loader.adopt(std::move(table), false);
}

} // namespace scurry
