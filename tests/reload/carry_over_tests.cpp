// What a game in play keeps, and what it takes, when its assets are edited.
#include "runtime/content/graphics/png.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/ui/box_layout.hpp"
#include "runtime/world/walkers/walker_slices.hpp"
#include "tests/reload/support.hpp"

#include <fmt/format.h>

using namespace scurry;

namespace {

using Contents = std::map<std::string, std::string>;

// Each row has a digit for each tile, as Tiled numbers them.
std::string layer(std::string_view name, std::initializer_list<std::string_view> rows) {
    const std::string digits = fmt::format("{}", fmt::join(rows, ""));
    return fmt::format(R"(<layer name="{}" width="{}" height="{}"><data encoding="csv">{}</data></layer>)", name,
                       rows.begin()->size(), rows.size(), fmt::join(digits.begin(), digits.end(), ","));
}

std::string object(int id, std::string_view name, std::string_view type, Point tile, std::string_view inside = "") {
    return fmt::format(R"(<object id="{}" name="{}" type="{}" x="{}" y="{}" width="20" height="20">{}</object>)", id,
                       name, type, 20 * tile.x, 20 * tile.y, inside);
}

std::string property(std::string_view name, std::string_view value) {
    return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
}

const std::string day = R"(<tileset firstgid="1" source="../tilesets/day.tsx"/>)";
const std::string ground = layer("ground", {"1111", "1111"});

std::string tiledMap(const std::string& layers, const std::string& objects = "", Size size = {4, 2},
                     const std::string& head = day) {
    return fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="20" tileheight="20">)"
                       R"({}{}<objectgroup name="things">{}</objectgroup></map>)",
                       size.width, size.height, head, layers, objects);
}

std::string tileset(std::string_view name, int count) {
    return fmt::format(R"(<tileset name="{}" tilewidth="20" tileheight="20" tilecount="{}" columns="{}">)"
                       R"(<image source="{}.png"/></tileset>)",
                       name, count, count, name);
}

std::string picture(Size size, Pixel colour) {
    return encodePng(Image(size, std::vector<Pixel>(static_cast<std::size_t>(size.width) * size.height, colour)));
}

class Edited {
public:
    explicit Edited(std::initializer_list<Contents::value_type> given) : files(withDefaults(given)), play(load()) {
        play.play(1);
    }

    // Gives why the game could not be carried over.
    std::string tryToReload() {
        std::string refusal = textOf(play.adopt(load()));
        play.requireSound();
        return refusal;
    }

    void reload() {
        REQUIRE(tryToReload().empty());
        play.play(1);
        REQUIRE(play.errors.empty());
    }

    void save(const std::string& path, std::string bytes) {
        files[path] = std::move(bytes);
        reload();
    }

    void edit(const std::string& path, std::string_view from, std::string_view to) {
        save(path, replaced(files.at(path), from, to));
    }

    void erase(const std::string& path) {
        files.erase(path);
        reload();
    }

    bool shows(Pixel colour) const { return std::ranges::contains(play.picture().image().pixels(), colour); }

    Contents files;
    Playing play;
    World& world = play.state.world;

private:
    static Contents withDefaults(Contents files) {
        files.insert({{"game.toml", "version = 1\n[start]\nmap = 'field'\n"},
                      {"scripts/main.hss", "global variable(kept, other)\nplotscript, main ()"},
                      {"maps/field.tmx", tiledMap(ground)},
                      {"tilesets/day.tsx", tileset("day", 8)},
                      {"tilesets/day.png", picture({160, 20}, 0xff00'8000)}});
        return files;
    }

    std::shared_ptr<const Game> load() const {
        const MemoryFiles disk(files);
        GameLoader loader(disk, {}, commands());
        std::shared_ptr<const Game> game = loader.load();
        INFO(textOf(loader.takeDiagnostics()));
        REQUIRE(game);
        return game;
    }
};

std::string captions(const Menu& menu) {
    std::string all;
    for (const MenuItem& item : menu.items)
        all += item.caption + ';';
    return all;
}

} // namespace

TEST_CASE("a tile or wall that a script wrote stays, unless the author changes the same one") {
    Edited game({{"maps/field.tmx", tiledMap(ground + layer("walls", {"0000", "0000"}))}});
    game.play(
        "write map block(0, 0, 4), write map block(1, 0, 4), write pass block(0, 1, 3), write pass block(1, 1, 3)");
    game.save("maps/field.tmx", tiledMap(layer("ground", {"1321", "1111"}) + layer("walls", {"0000", "0101"})));
    CHECK(game.play("read map block(0, 0)") == 4);
    CHECK(game.play("read map block(1, 0)") == 2);
    CHECK(game.play("read map block(2, 0)") == 1);
    CHECK(game.play("read pass block(0, 1)") == 3);
    CHECK(game.play("read pass block(1, 1)") == 15);
    CHECK(game.play("read pass block(3, 1)") == 15);

    // What was kept is still a script's change, and what was edited is now the file's.
    game.play("reset map state");
    CHECK(game.play("read map block(0, 0)") == 0);
    CHECK(game.play("read map block(1, 0)") == 2);
}

TEST_CASE("changes follow their layer as layers come, go and are renamed") {
    const std::string coins = layer("coins", {"2200", "0000"});
    Edited game({{"maps/field.tmx", tiledMap(ground + coins)}});
    game.play("write map block(0, 0, 0, 1), kept := lookup slice(sl:map layer1), other := create rect(5, 5)");
    game.play("set parent(other, kept), set slice visible(kept, false)");

    game.save("maps/field.tmx", tiledMap(ground + layer("moss", {"3333", "3333"}) + coins));
    CHECK(game.play("read map block(0, 0, 1)") == 2);
    CHECK(game.play("read map block(0, 0, 2)") == 0);
    CHECK(game.play("read map block(1, 0, 2)") == 1);
    CHECK(game.play("lookup slice(sl:map layer2) == kept && not(get slice visible(kept))"));
    CHECK(game.play("next sibling(lookup slice(sl:map layer1)) == kept"));

    game.edit("maps/field.tmx", "coins", "gold");
    CHECK(game.play("read map block(0, 0, 2)") == 0);

    game.save("maps/field.tmx", tiledMap(ground));
    CHECK(game.play("lookup slice(sl:map layer1)") == 0);
    CHECK(game.play("slice is valid(other)"));
}

TEST_CASE("a written tile stays the same tile when tilesets are numbered afresh") {
    Edited game({{"maps/field.tmx", tiledMap(ground)},
                 {"tilesets/night.tsx", tileset("night", 2)},
                 {"tilesets/night.png", picture({40, 20}, 0xff00'0080)}});
    game.play("write map block(0, 0, 4)");
    game.save("maps/field.tmx", tiledMap(layer("ground", {"3333", "3333"}), "", {4, 2},
                                         replaced(day, "day", "night") + replaced(day, "\"1\"", "\"3\"")));
    CHECK(game.world.map.tiles[0][{0, 0}] == 7);

    game.save("tilesets/day.png", picture({160, 20}, 0xff80'0000));
    CHECK(game.shows(0xff80'0000));

    game.save("maps/field.tmx", tiledMap(ground, "", {4, 2}, replaced(day, "day", "night")));
    CHECK(game.world.map.tiles[0][{0, 0}] == 1);
}

TEST_CASE("the hero stays where it was, or as near as the map allows") {
    Edited game({});
    game.play("put hero(me, 55, 20), write map block(3, 1, 4), write zone(7, 3, 1, true)");
    game.save("maps/field.tmx", tiledMap(layer("ground", {"11111", "11111", "11111"}), "", {5, 3}));
    CHECK(game.world.party.leader().position == Point{55, 20});
    CHECK(game.play("read map block(3, 1) == 4 && read zone(7, 3, 1)"));

    game.edit("maps/field.tmx", R"(tilewidth="20")", R"(tilewidth="40")");
    CHECK(game.world.party.leader().position == Point{110, 20});

    game.save("maps/field.tmx", tiledMap(layer("ground", {"11"}), "", {2, 1}));
    CHECK(game.world.party.leader().position == Point{20, 0});
}

TEST_CASE("zones take the author's tiles and keep the scripts'") {
    const std::string pond = object(1, "pond", "zone", {0, 0});
    Edited game({{"maps/field.tmx", tiledMap(ground, pond)}});
    game.play("write zone(zone:pond, 0, 0, false), write zone(zone:pond, 1, 0, true), set zone extra(zone:pond, 0, 9)");
    game.save("maps/field.tmx",
              tiledMap(ground, object(2, "mud", "zone", {0, 0}) + pond + object(3, "pond", "zone", {2, 0})));
    CHECK(game.play("read zone(zone:mud, 0, 0) && not(read zone(zone:pond, 0, 0))"));
    CHECK(game.play("read zone(zone:pond, 1, 0) && read zone(zone:pond, 2, 0)"));
    CHECK(game.play("get zone extra(zone:pond, 0)") == 9);

    game.save("maps/field.tmx", tiledMap(ground));
    CHECK(game.world.map.zones.at({1, 0}).empty());
}

TEST_CASE("NPCs keep their references and what scripts did to them") {
    const std::string ann = object(1, "ann", "npc", {0, 1});
    const std::string bob = object(2, "bob", "npc", {1, 1});
    const std::string coin = object(3, "coin", "npc", {2, 1});
    Edited game({{"maps/field.tmx", tiledMap(ground, ann + bob + coin)}});
    game.play("kept := npc reference(npc:bob), other := npc reference(npc:ann), set npc position(kept, 3, 0)");
    game.play("destroy npc(npc:coin), create npc(npc:bob, 2, 0), alter npc(npc:bob, npcstat:move speed, 10)");

    game.save("maps/field.tmx", tiledMap(ground, object(4, "dot", "npc", {1, 0}) + bob + coin));
    CHECK(game.play("npc x(kept) == 3 && get npc id(kept) == npc:bob && npc copy count(npc:bob) == 2"));
    CHECK(game.play("read npc(npc:bob, npcstat:move speed)") == 10);
    CHECK(game.play("npc copy count(npc:coin)") == 0);
    CHECK(game.play("npc x(npc:dot)") == 1);
    CHECK(game.world.npcs.find(game.play("other")) == nullptr);

    game.save("maps/field.tmx",
              tiledMap(ground, object(2, "bob", "npc", {0, 1},
                                      R"(<properties><property name="speed" type="int" value="2"/></properties>)") +
                                   object(3, "coin", "npc", {3, 1})));
    CHECK(game.play("npc x(kept)") == 0);
    CHECK(game.world.npcs.find(game.play("kept"))->kind.speed == 2);
    CHECK(game.play("npc x(npc:coin)") == 3);
}

TEST_CASE("a remembered map is edited too, and a new door leads to it") {
    const std::string remembers = R"(<properties><property name="tile state" value="remember"/>)"
                                  R"(<property name="npc state" value="remember"/></properties>)";
    const std::string start = object(9, "start", "", {0, 0});
    const std::string bat = object(1, "bat", "npc", {1, 1});
    Edited game({{"maps/cave.tmx", tiledMap(ground, start + bat, {4, 2}, remembers + day)}});
    game.play("teleport to map(map:cave, 0, 0)");
    game.play.play(3);
    game.play("write map block(0, 0, 4), set npc position(npc:bat, 2, 0), teleport to map(map:field, 0, 0)");
    game.play.play(3);

    game.save("maps/cave.tmx", tiledMap(layer("ground", {"12111", "11111"}),
                                        start + bat + object(2, "rat", "npc", {4, 1}), {5, 2}, remembers + day));
    game.save("maps/field.tmx", tiledMap(ground, object(1, "way", "door", {1, 0}, property("map", "cave"))));
    game.play.play(2, {key::Right});
    game.play.play(40);
    REQUIRE(game.play("current map == map:cave"));
    CHECK(game.play("read map block(0, 0) == 4 && read map block(1, 0) == 1"));
    CHECK(game.play("npc x(npc:bat) == 2 && npc x(npc:rat) == 4"));

    game.play("teleport to map(map:field, 0, 0)");
    game.play.play(3);
    game.files["maps/field.tmx"] = tiledMap(ground);
    game.erase("maps/cave.tmx");
    CHECK(game.world.mapStates.stored.empty());
    CHECK(game.world.npcs.stored.empty());
}

TEST_CASE("losing the hero's map is refused, and changes nothing") {
    Edited game({{"maps/cave.tmx", tiledMap(ground)}});
    game.play("teleport to map(map:cave, 1, 1)");
    game.play.play(3);
    const std::shared_ptr<const Game> before = game.play.game;
    game.files.erase("maps/cave.tmx");
    CHECK(game.tryToReload().contains("the hero is on the map 'cave'"));
    CHECK(game.play.game == before);
    CHECK(game.world.assets == before->assets);
}

TEST_CASE("sprites cope with fewer frames, other animations and no file") {
    Edited game({{"sprites/bird.png", picture({40, 10}, 0xffff'0000)},
                 {"sprites/bird.toml", "frame_size = [10, 10]\n[animations.fly]\nframes = [0, 1, 2, 3]\nticks = 1"}});
    game.play("kept := new sprite(sprite:bird), set sprite frame(kept, 3)");
    game.play("other := new sprite(sprite:bird), play animation(other, anim:fly)");
    game.play.play(4);

    game.files["sprites/bird.toml"] =
        "frame_size = [12, 12]\n[animations.a]\nframes = [0]\n[animations.fly]\nframes = [1]";
    game.save("sprites/bird.png", picture({24, 12}, 0xff00'00ff));
    CHECK(game.play("get sprite frame(kept) == 1 && slice width(kept) == 12"));
    CHECK(game.world.slices.at(game.play("other")).as<SpriteSlice>().shownFrame() == 1);
    CHECK(game.shows(0xff00'00ff));

    game.files.erase("sprites/bird.toml");
    game.erase("sprites/bird.png");
    CHECK_FALSE(game.shows(0xff00'00ff));
}

TEST_CASE("a hero takes its new name and picture") {
    Edited game({{"sprites/red.png", picture({160, 20}, 0xffff'0000)}});
    game.save("heroes.toml", "[ada]\nsprite = 'red'");
    CHECK(game.shows(0xffff'0000));
    game.save("heroes.toml", "[ada]\nsprite = 'red'\nname = 'Countess'");
    CHECK(game.world.party.atRank(0)->name == "Countess");
}

TEST_CASE("copies of a collection follow its file") {
    const std::string score = "[[children]]\ntype = 'text'\nlookup = 'score'\nposition = [5, 5]\n";
    const std::string box = "[[children]]\ntype = 'rect'\nsize = [9, 9]\n";
    Edited game({{"slices/hud.toml", box + score}});
    game.play("other := load slice collection(collection:hud), load slice collection(collection:hud)");
    game.play("kept := lookup slice(sli:score, other), set slice text(kept, $1 = \"120\"), set slice y(kept, 50)");

    game.save("slices/hud.toml", replaced(score, "5, 5", "30, 5") + "[[children]]\ntype = 'ellipse'\nlookup = 'dot'\n");
    CHECK(game.play("slice x(kept) == 30 && slice y(kept) == 50"));
    CHECK(game.world.slices.at(game.play("kept")).as<TextSlice>().text == "120");
    CHECK(game.play("child count(other) == 2 && next sibling(kept) == lookup slice(sli:dot, other)"));
    CHECK(game.play("slice x(first child(next sibling(other)))") == 30);

    game.save("slices/hud.toml", "[[children]]\nlookup = 'panel'\n" + replaced(score, "children", "children.children"));
    CHECK(game.play("slice parent(kept) == lookup slice(sli:panel, other) && child count(other) == 1"));
}

TEST_CASE("an open text box shows its new words, or closes if it is gone") {
    Edited game({{"dialogue/talk.txt", "== hello\nOne.\n\nTwo.\n* Yes\n* No\n* Maybe\n"}});
    game.play("show text box(box:hello), advance text box");
    game.play.play(20);
    REQUIRE(game.world.textBox.text == "Two.");
    game.play.play(1, {key::Down});
    REQUIRE(game.world.textBox.cursor == 1);

    game.edit("dialogue/talk.txt", "One.", "Nought.\n\nOne.");
    CHECK(game.world.textBox.text == "Two.");
    game.edit("dialogue/talk.txt", "Two.", "Three.");
    CHECK(layOutTextBox(game.world).page == "Three.");
    CHECK(game.world.textBox.cursor == 1);

    game.save("dialogue/talk.txt", "== hello\nShort.\n* Only\n");
    CHECK(game.world.textBox.text == "Short.");
    CHECK(game.world.textBox.options.size() == 1);
    CHECK(game.world.textBox.cursor == 0);

    game.erase("dialogue/talk.txt");
    CHECK_FALSE(game.world.textBox.open());
}

TEST_CASE("an open menu takes its edits, and keeps its selection and what scripts added") {
    Edited game({{"menus.toml", "[shop]\nitems = [{text = 'Axe'}, {text = 'Bow'}, {text = 'Cap'}]"}});
    game.play("kept := open menu(menu:shop), other := menu item by slot(kept, 1), select menu item(other)");
    game.play("set menu item caption(add menu item(kept), $1 = \"Secret\")");

    game.save("menus.toml",
              "[shop]\noffset = [4, 0]\nitems = [{text = 'Ale'}, {text = 'Axe'}, {text = 'Longbow'}, {text = 'Cap'}]");
    const Menu& menu = game.world.menus.open.at(0);
    CHECK(captions(menu) == "Ale;Axe;Longbow;Cap;Secret;");
    CHECK(menu.offset.x == 4);
    CHECK(game.play("selected menu item(kept) == other"));

    game.save("menus.toml", "[shop]\nitems = [{text = 'Ale'}]");
    CHECK(captions(game.world.menus.open.at(0)) == "Ale;Secret;");
    game.erase("menus.toml");
    CHECK(game.world.menus.open.empty());
}

TEST_CASE("settings apply, and scripts' changes to others stay") {
    Edited game({});
    game.play("set hero speed(me, 10), set tag(5, on)");
    game.edit("game.toml", "[start]", "resolution = [200, 100]\nticks_per_second = 50\n[start]");
    CHECK(game.play.picture().size() == Size{200, 100});
    CHECK(game.world.session.tickMicroseconds == 20'000);
    CHECK(game.play("get hero speed(me) == 10 && check tag(5)"));
}

TEST_CASE("music plays on, until its file goes or the map names another") {
    const std::string wave = sourceFile("tests/games/text_boxes/sounds/chime.wav");
    Edited game({{"music/jig.wav", wave}, {"music/reel.wav", wave}, {"sounds/hum.wav", wave}});
    game.play("play song(song:jig), play sound(sfx:hum, true)");
    const Audio heard = game.world.audio;

    game.save("maps/field.tmx", tiledMap(layer("ground", {"2222", "2222"})));
    CHECK(game.world.audio.song == heard.song);
    CHECK(game.world.audio.songSerial == heard.songSerial);
    CHECK(game.play("sound is playing(sfx:hum)"));

    game.save("maps/field.tmx", tiledMap(ground, "", {4, 2}, property("music", "reel") + day));
    CHECK(game.play("current song == song:reel"));

    game.files["maps/field.tmx"] = tiledMap(ground);
    game.files.erase("sounds/hum.wav");
    game.erase("music/reel.wav");
    game.play.play(2);
    CHECK(game.world.audio.song == noSong);
    CHECK(std::ranges::none_of(game.world.audio.voices, &Voice::busy));
}
