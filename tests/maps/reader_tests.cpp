// What the reader makes of files, good and bad.
#include "runtime/world/map/walls.hpp"
#include "tests/maps/loaded_map.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>

using namespace scurry;

namespace {

const std::string sheet = R"(<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/>)";

LoadedMap loadText(const std::string& text) {
    const std::string png = FolderFiles(mapFiles).read("tilesets/spaced.png");
    return {MemoryFiles({{"m.tmx", text}, {"t.png", png}, {"broken.png", png.substr(0, 60)}}), "m.tmx"};
}

// A 2x2 map, whose body starts on line 3.
std::string tmx(const std::string& body, const std::string& tiles = "") {
    return fmt::format("<map width='2' height='2' tilewidth='8' tileheight='8'>\n{}{}</tileset>\n{}</map>", sheet,
                       tiles, body);
}

std::string layer(const std::string& attributes, const std::string& data) {
    return fmt::format("<layer><data {}>{}</data></layer>", attributes, data);
}

std::string property(const std::string& name, const std::string& value, const std::string& type = "string") {
    return fmt::format("<properties><property name='{}' value='{}' type='{}'/></properties>", name, value, type);
}

std::string objects(const std::string& body) {
    return "<objectgroup>" + body + "</objectgroup>";
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

std::string textOf(const Properties& properties, std::string_view key) {
    const Property* found = findProperty(properties, key);
    return found ? found->text() : "missing";
}

} // namespace

TEST_CASE("every encoding gives the same cells") {
    const auto [attributes, data] = GENERATE(table<std::string, std::string>({
        {"", "<tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='3'/>"},
        {"encoding='csv'", "\r\n1, 0,\r\n2147483650,3\r\n"},
        {"encoding='base64'", "\n  AQAAAAAAAAACAACAAwAAAA==\n"},
        {"encoding='base64' compression='zlib'", "eJxjZIAAJgaGBmYgDQACvACH"},
        {"encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA"},
        {"encoding='base64' compression='zstd'", "KLUv/QRogQAAAQAAAAAAAAACAACAAwAAAAMHgHw="},
    }));
    const LoadedMap map = loadText(tmx(layer(attributes, data)));
    REQUIRE(map.messages.empty());
    const Grid<TileCell>& grid = map.world.map.tiles.at(0);
    CHECK(std::vector{grid[{0, 0}], grid[{1, 0}], grid[{0, 1}], grid[{1, 1}]} ==
          std::vector<TileCell>{1, 0, 2 | cells::flippedAcross, 3});
}

TEST_CASE("objects have their shapes, templates and properties") {
    const LoadedMap map(FolderFiles(mapFiles), GENERATE("features.tmx", "features.tmj"));
    const std::vector<MapObject>& all = map.data().objects;
    REQUIRE(all.size() == 9);
    CHECK(all[0].bounds == Rect{8, 16, 10, 20});
    CHECK(all[0].className == "crate");
    CHECK(textOf(all[0].properties, "top_speed") == "1.25");
    CHECK(textOf(all[0].properties, "note") == "two\nlines, café");
    CHECK(textOf(all[0].properties, "paint") == std::to_string(0x102030));
    CHECK(textOf(all[0].properties, "friend") == std::to_string(all[1].handle));
    CHECK(all[1].bounds == Rect{20, 10, 10, 20});
    CHECK((all[2].contains({20, 45}) && !all[2].contains({10, 40}) && !all[2].visible));
    CHECK(map.data().start == Point{2, 3});
    CHECK(all[4].points == std::vector<Point>{{4, 4}, {14, 10}, {2, 12}});
    CHECK(all[5].bounds == Rect{40, 40, 8, 8});
    CHECK((all[5].name == "gold" && all[5].className == "coin" && all[5].tile == 1));
    CHECK(textOf(all[5].properties, "worth") == "10");
    CHECK(textOf(all[6].properties, "worth") == "2");
    CHECK(textOf(all[6].properties, "shiny") == "true");
    CHECK((all[7].className == "slope" && all[7].bounds == Rect{0, 56, 16, 8}));
}

TEST_CASE("an infinite map starts at its first tiles") {
    const LoadedMap map(FolderFiles(mapFiles), "infinite.tmx");
    CHECK(map.data().size == Size{21, 7});
    CHECK(map.data().start == Point{3, 2});
    CHECK(map.world.map.tiles[0][{3, 2}] == 3);
}

TEST_CASE("what newer versions of Tiled save is read") {
    const std::string text =
        GENERATE(tmx(objects(R"(<object class="Big Bat" width="20" height="10"><capsule/><properties>
            <property name="stats" type="class"><properties><property name="hp" type="int" value="7"/></properties></property>
            <property name="path" type="list"><item type="int" value="4"/><item value="far"/></property>
            </properties></object>)")),
                 std::string(R"({"type": "map", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [
            {"type": "objectgroup", "objects": [{"class": "Big Bat", "width": 20, "height": 10, "capsule": true,
             "properties": [{"name": "stats", "type": "class", "value": {"hp": 7}},
                            {"name": "path", "type": "list", "value": [{"type": "int", "value": 4}, {"value": "far"}]}]}]}]})"));
    const LoadedMap map = loadText(text);
    REQUIRE(map.messages.empty());
    const MapObject& object = map.data().objects.at(0);
    CHECK(object.className == "big_bat");
    CHECK((object.contains({5, 0}) && !object.contains({0, 0})));
    CHECK(textOf(object.properties, "stats.hp") == "7");
    CHECK(textOf(object.properties, "path.0") == "4");
    CHECK(textOf(object.properties, "path.1") == "far");
}

TEST_CASE("a tileset can fit its tiles to the grid") {
    LoadedMap map =
        loadText("<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
                 "tilewidth='8' tileheight='8' margin='2' tilerendersize='grid'><image source='T.PNG'/></tileset>" +
                 layer("encoding='csv'", "1") + "</map>");
    const Canvas canvas = map.picture({16, 16});
    CHECK(canvas.at({1, 1}) == opaqueWhite);
    CHECK(canvas.at({15, 1}) == 0xffff4040);
}

TEST_CASE("a tile's walls turn with it") {
    const std::string flags = fmt::format("1,{},{},{}", 1 | cells::flippedDown, 1 | cells::transposed,
                                          1 | cells::transposed | cells::flippedAcross);
    const LoadedMap map =
        loadText(tmx(layer("encoding='csv'", flags), "<tile id='0'>" + property("Walls", "North") + "</tile>"));
    const Grid<std::uint8_t>& bits = map.world.map.walls;
    CHECK(std::vector<int>{bits[{0, 0}], bits[{1, 0}], bits[{0, 1}], bits[{1, 1}]} ==
          std::vector{walls::north, walls::south, walls::west, walls::east});
}

TEST_CASE("a copy of the world keeps its own map") {
    LoadedMap map = loadText(tmx(""));
    setWalls(map.world.map, {0, 0}, walls::north);
    const World snapshot = map.world;
    setWalls(map.world.map, {0, 0}, walls::south);
    CHECK(snapshot.map.walls[{0, 0}] == walls::north);
    CHECK(map.data().walls[{0, 0}] == 0);
}

TEST_CASE("faults are reported with their lines") {
    const std::string json = "{\"type\": \"map\", \"width\": 1, \"height\": 1, \"tilewidth\": 8, \"tileheight\": 8,\n";
    const std::string zlib = "encoding='base64' compression='zlib'";
    const auto [text, message] = GENERATE_REF(table<std::string, std::string>({
        {"", "m.tmx: error: this file is empty"},
        {"<tileset/>", "m.tmx:1: error: this is not a Tiled map"},
        {tmx("<layer>\n</group>"), "m.tmx:4: error: broken XML"},
        {json + "\"layers\": [}", "m.tmx:2: error: broken JSON"},
        {json + "\"layers\": [\n{\"type\": \"tilelayer\", \"data\": [0, 0]}]}",
         "m.tmx:3: error: the tile data holds 2 tiles"},
        {"<map orientation='hexagonal'/>", "this map is hexagonal"},
        {"<map width='1' height='1'/>", "the map has no 'tilewidth'"},
        {tmx("<tileset firstgid='50' source='gone.tsx'/>"), "m.tmx:3: error: cannot find the file 'gone.tsx'"},
        {tmx("<tileset firstgid='50' source='m.tmx'/>"), "this is not a Tiled tileset"},
        {tmx("<imagelayer><image source='broken.png'/></imagelayer>"),
         "m.tmx:3: error: cannot read the image 'broken.png'"},
        {tmx("<layer opacity='lots'/>"), "m.tmx:3: error: the layer's 'opacity' must be a number from 0 to 1"},
        {tmx(layer("encoding='csv'", "1,2,x,4")), "tile 3 of the tile data"},
        {tmx(layer("encoding='csv'", "1,2,99,4")), "m.tmx:3: warning: the tile at 0,1 is in none"},
        {tmx(layer("encoding='base64'", "@@@@")), "not base64"},
        {tmx(layer("encoding='base64' compression='lzma'", "")), "'compression' must be one of"},
        {tmx(layer(zlib, "eJxjZIAA")), "the tile data is damaged"},
        {tmx(layer(zlib, "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB")),
         "more than the 4 tiles that fit"},
        {tmx(layer("encoding='base64' compression='zstd'",
                   "KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAxIKAMyuyjk=")),
         "more than the 4 tiles that fit"},
        {tmx("", "<tile id='0'>" + property("walls", "nroth") + "</tile>"),
         "m.tmx:2: error: 'walls' has the unknown word 'nroth': did you mean 'north'?"},
        {tmx("", "<tile id='0'><animation><frame tileid='99'/></animation></tile>"),
         "'tileid' must be a number from 0 to 7"},
        {tmx(property("edge mode", "warp")), "did you mean 'wrap'?"},
        {tmx(property("autorn", "intro")),
         "m.tmx:3: warning: the property 'autorn' means nothing to Scurry: did you mean 'autorun'?"},
        {tmx(property("music", "waltz")), "m.tmx:3: error: there is no song:waltz"},
        {tmx(objects("<object type='zone'/>")), "a zone needs a name"},
        {tmx(objects("<object template='gone.tx'/>")), "cannot find the file 'gone.tx'"},
        {tmx(objects("<object><polygon points='1,2 3'/></object>")), "the point '3'"},
        {tmx(objects("<object><polygon points='1,2 1e30,0'/></object>")), "pixels from the map's corner"},
        {tmx("<layer opacity='1'><data encoding='csv'/></layer>\n<imagelayer><image source='no.png'/></imagelayer>"),
         "m.tmx:4: error: cannot find"},
    }));
    CHECK_THAT(loadText(text).messages, says(message));
}

TEST_CASE("limits hold on both sides") {
    const auto sized = [](int width, int height, const std::string& body = "") {
        return loadText(fmt::format("<map width='{}' height='{}' tilewidth='1024' tileheight='1024'>{}</map>", width,
                                    height, body))
            .messages;
    };
    CHECK(sized(32768, 1).empty());
    CHECK_THAT(sized(32769, 1), says("too large"));
    CHECK_THAT(sized(4097, 4096), says("too large"));
    CHECK_THAT(sized(1000, 1000, objects("<object type='terrain' width='1' height='1'/>")), says("over 512 MiB"));
    CHECK(sized(1, 1, repeated("<layer/>", 1000)).empty());
    CHECK_THAT(sized(1, 1, repeated("<layer/>", 1001)), says("more than 1000 layers"));
    CHECK(sized(1, 1, repeated("<group>", 200) + repeated("</group>", 200)).empty());
    CHECK_THAT(sized(1, 1, repeated("<group>", 50'000) + repeated("</group>", 50'000)), says("nests more than 200"));
    CHECK_THAT(loadText(repeated("{\"a\":", 50'000)).messages, says("nests more than 200"));

    std::string zones;
    for (int id = 1; id <= 15; ++id)
        zones += fmt::format("<object type='zone' name='{}'/>", id);
    CHECK(sized(1, 1, objects(zones)).empty());
    CHECK_THAT(sized(1, 1, objects(zones + "<object type='zone' name='more'/>")), says("more than 15 zones overlap"));
}
