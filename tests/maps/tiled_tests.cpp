// Checks against Tiled's own programs.
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/tiled/element.hpp"
#include "tests/maps/loaded_map.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

using namespace scurry;
namespace fs = std::filesystem;

namespace {

bool have(const char* path) {
    if (!fs::exists(path))
        WARN("skipped: there is no " << path);
    return fs::exists(path);
}

void runIn(const Scratch& folder, const std::string& command) {
    const std::string line = fmt::format("cd '{}' && QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=\"$PWD\" {} >log 2>&1",
                                         folder.path.string(), command);
    const int status = std::system(line.c_str());
    INFO(command << "\n" << folder.read("log"));
    REQUIRE(status == 0);
}

std::string hidingObjects(const tiled::Element& parent) {
    std::string options;
    for (const tiled::Element& child : parent.children)
        options +=
            child.tag == "objectgroup" ? fmt::format(" --hide-layer '{}'", child.text("name")) : hidingObjects(child);
    return options;
}

tiled::Element rootOf(const Scratch& folder, const std::string& name) {
    return tiled::parseXml(std::make_shared<const std::string>(name), folder.read(name));
}

// The largest difference in any channel of any pixel. `origin` is where the map is in tmxrasterizer's picture.
int differenceFromTiled(const Scratch& folder, const std::string& name, Point origin = {}, int milliseconds = 0) {
    runIn(folder, fmt::format("'{}' --no-smoothing --advance-animations {}{} '{}' expected.png", SCURRY_TMXRASTERIZER,
                              milliseconds, hidingObjects(rootOf(folder, name)), name));
    const Image expected = decodePng(folder.read("expected.png"));
    LoadedMap map(FolderFiles(folder.path), name);
    REQUIRE(map.messages.empty());
    map.world.map.clock = milliseconds * 1000;
    const Canvas canvas = map.picture(expected.size(), origin);
    int largest = 0;
    for (std::size_t i = 0; i < canvas.pixels().size(); ++i) {
        const Pixel ours = canvas.pixels()[i];
        const Pixel theirs = mix(opaqueBlack, withAlpha(expected.pixels()[i], 255), alphaOf(expected.pixels()[i]));
        if (ours != theirs)
            for (const auto channel : {redOf, greenOf, blueOf})
                largest = std::max(largest, std::abs(channel(ours) - channel(theirs)));
    }
    return largest;
}

bool layersBlend(const Scratch& folder, const std::string& name) {
    const LoadedMap map(FolderFiles(folder.path), name);
    bool blends = std::ranges::any_of(map.data().layers, [](const MapLayer& layer) { return layer.opacity < 1; });
    for (const MapData::UsedTileset& used : map.data().tilesets)
        for (const Tile& tile : used.tileset->tiles)
            blends |= tile.region.coverage == Coverage::Translucent;
    return blends;
}

std::string describeObjects(const MapData& map) {
    std::string text;
    for (const MapObject& object : map.objects) {
        text += fmt::format("\n{} {} {} {} {} {} {}", object.handle, object.name, object.className, object.layer,
                            static_cast<int>(object.shape), object.tile, object.visible);
        for (const Point point : object.points)
            text += fmt::format(" {},{}", point.x, point.y);
        std::set<std::string> properties;
        for (const Property& property : object.properties)
            properties.insert(property.key + "=" + property.text());
        text += fmt::format(" {}", fmt::join(properties, " "));
    }
    return text;
}

void checkSame(const fs::path& folder, const std::string& name, const std::string& otherName) {
    LoadedMap one(FolderFiles(folder), name);
    LoadedMap other(FolderFiles(folder), otherName);
    REQUIRE(other.messages.empty());
    const Size size = one.world.map.pixelSize();
    CHECK((one.picture(size).pixels() == other.picture(size).pixels()));
    CHECK(describeObjects(one.data()) == describeObjects(other.data()));
}

// Debian compresses the larger files.
std::vector<std::string> unpackExamples(const Scratch& folder) {
    fs::copy(SCURRY_TILED_EXAMPLES, folder.path, fs::copy_options::recursive);
    runIn(folder, "find . -name '*.gz' -exec gzip -d {} +");
    std::vector<std::string> maps;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path))
        if (entry.path().extension() == ".tmx")
            maps.push_back(entry.path().lexically_relative(folder.path).generic_string());
    return maps;
}

} // namespace

TEST_CASE("Tiled's example maps look as tmxrasterizer draws them") {
    if (!have(SCURRY_TILED_EXAMPLES) || !have(SCURRY_TMXRASTERIZER) || !have(SCURRY_TILED))
        return;
    const Scratch folder;
    int compared = 0;
    for (const std::string& name : unpackExamples(folder)) {
        INFO(name);
        if (rootOf(folder, name).text("orientation") != "orthogonal") {
            CHECK_THAT(LoadedMap(FolderFiles(folder.path), name).messages, says("only orthogonal maps"));
            continue;
        }
        const int difference = differenceFromTiled(folder, name);
        CHECK(difference <= (layersBlend(folder, name) ? 1 : 0));
        ++compared;
        if (name.contains("rule"))
            continue;
        runIn(folder, fmt::format("'{0}' --export-map json '{1}' '{1}.tmj'", SCURRY_TILED, name));
        checkSame(folder.path, name, name + ".tmj");
    }
    CHECK(compared >= 10);
}

TEST_CASE("features that the examples lack look as tmxrasterizer draws them") {
    if (!have(SCURRY_TMXRASTERIZER))
        return;
    const Scratch folder;
    fs::copy(mapFiles, folder.path, fs::copy_options::recursive);
    SECTION("flips, margins, offsets, large tiles and image collections, in each drawing order") {
        const std::string order = GENERATE("right-down", "right-up", "left-down", "left-up");
        std::string text = folder.read("features.tmx");
        folder.write("features.tmx", text.replace(text.find("right-down"), 10, order));
        CHECK(differenceFromTiled(folder, "features.tmx") == 0);
    }
    SECTION("animation") {
        CHECK(differenceFromTiled(folder, "features.tmx", {}, GENERATE(99, 101, 399, 450)) == 0);
    }
    SECTION("groups, opacity, tint and image layers") {
        CHECK(differenceFromTiled(folder, "blending.tmx") <= 2);
    }
    SECTION("an infinite map") {
        // The picture starts at the chunk -16,-16, and the map at its first tiles, in column -3 and row -2.
        CHECK(differenceFromTiled(folder, "infinite.tmx", {13 * 8, 14 * 8}) == 0);
    }
}

TEST_CASE("a map is the same in every form that Tiled exports") {
    if (!have(SCURRY_TILED))
        return;
    const Scratch folder;
    fs::copy(mapFiles, folder.path, fs::copy_options::recursive);
    const std::string name = GENERATE("features.tmx", "blending.tmx", "infinite.tmx");
    const std::string how =
        GENERATE("json", "tmx --embed-tilesets", "json --embed-tilesets --detach-templates --minimize");
    INFO(name << " " << how);
    runIn(folder, fmt::format("'{}' --export-map {} {} exported", SCURRY_TILED, how, name));
    checkSame(folder.path, name, "exported");
}

TEST_CASE("a JSON map with JSON tilesets and templates is the same as its TMX") {
    checkSame(mapFiles, "features.tmx", "features.tmj");
}
