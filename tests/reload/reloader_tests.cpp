// Games in play whose files are saved on disk.
#include "runtime/app/game_source.hpp"
#include "runtime/app/reload/reloader.hpp"
#include "tests/reload/support.hpp"
#include "tests/support/scratch.hpp"

#include <thread>

#include <fmt/format.h>

using namespace scurry;
using namespace std::chrono_literals;
using OutcomeKind = ReloadOutcome::Kind;
namespace fs = std::filesystem;

namespace {

class Live {
public:
    explicit Live(const GameArguments& arguments)
        : source(arguments, commands(), Watching::On), play(source.load()), reloader(source) {}

    ReloadOutcome next() {
        const auto deadline = std::chrono::steady_clock::now() + 60s;
        for (; std::chrono::steady_clock::now() < deadline; std::this_thread::sleep_for(2ms))
            if (auto outcome = reloader.poll([&](auto game) { return play.adopt(std::move(game)); }))
                return *outcome;
        throw std::runtime_error("nothing was reloaded");
    }

    // On a busy machine a save can be seen half done first.
    ReloadOutcome until(OutcomeKind kind, std::string_view condition = "true") {
        for (;;) {
            ReloadOutcome outcome = next();
            UNSCOPED_INFO(textOf(outcome.diagnostics));
            const Evaluation met = perform(*play.game, play.state, play, condition);
            if (outcome.kind == kind && met.errors.empty() && met.value != 0)
                return outcome;
        }
    }

    void applied(std::string_view condition = "true") { until(OutcomeKind::Applied, condition); }

    GameSource source;
    Playing play;
    Reloader reloader;
};

void copyGame(const Scratch& scratch, const std::string& from) {
    const fs::path source = SCURRY_SOURCE_DIR;
    fs::copy(source / from, scratch.path / "game", fs::copy_options::recursive);
    fs::copy(source / "games/common", scratch.path / "common", fs::copy_options::recursive);
}

// As most editors do.
void saveByRenaming(const Scratch& scratch, const std::string& name, const std::string& bytes) {
    scratch.write(name + ".tmp", bytes);
    fs::rename(scratch.path / (name + ".tmp"), scratch.path / name);
}

void edit(const Scratch& scratch, const std::string& name, std::string_view from, std::string_view to) {
    saveByRenaming(scratch, name, replaced(scratch.read(name), from, to));
}

std::string speedOf(int speed) {
    return fmt::format("define constant({}, speed)\n", speed);
}

const std::string mainLoop = "include, speed.hss\nglobal variable(x)\n"
                             "plotscript, main (while (true) do (x += speed, wait(1)))\n";

struct SmallGame : Scratch {
    SmallGame() {
        write("scripts/main.hss", mainLoop);
        write("scripts/speed.hss", speedOf(1));
    }
};

// Of a map whose layers are stored as CSV, from the top left.
std::string withFirstTile(std::string map, int tile) {
    const std::size_t start = map.find_first_of("0123456789", map.find("csv"));
    return map.replace(start, map.find(',', start) - start, std::to_string(tile));
}

} // namespace

TEST_CASE("a running game takes a new gravity and a new map from disk, with the hero where it was") {
    const Scratch scratch;
    copyGame(scratch, "games/sidescroller");
    Live live({.game = (scratch.path / "game").string()});
    Playing& play = live.play;
    play.play(70);
    play.play(2, {key::Enter});
    play.play(150);
    play.play(15, {key::Right});
    play.play(60);
    REQUIRE(play("current map == map:meadow && hero is standing"));
    const Walker& hero = play.state.world.party.leader();
    const Point place = hero.position;
    const auto heightOfJump = [&] {
        int top = place.y;
        for (int tick = 0; tick < 90; ++tick, top = std::min(top, hero.position.y))
            tick < 3 ? play.play(1, {key::Space}) : play.play(1);
        REQUIRE(hero.position == place);
        return place.y - top;
    };
    const int usualHeight = heightOfJump();
    REQUIRE(usualHeight > 40);

    const std::shared_ptr<const Assets> assets = play.game->assets;
    edit(scratch, "game/scripts/hero.hss", "22, gravity", "88, gravity");
    CHECK(live.until(OutcomeKind::Applied).files == std::vector<std::string>{"scripts/hero.hss"});
    CHECK(play.game->assets == assets);
    CHECK(hero.position == place);
    CHECK(heightOfJump() < usualHeight / 3);

    REQUIRE(play("read map block(0, 0)") != 5);
    saveByRenaming(scratch, "game/maps/meadow.tmx", withFirstTile(scratch.read("game/maps/meadow.tmx"), 6));
    live.applied();
    CHECK(play("read map block(0, 0)") == 5);
    CHECK(hero.position == place);
    CHECK(heightOfJump() < usualHeight / 3);
    CHECK(play.errors.empty());
}

TEST_CASE("a bundled game plays on as before through edits that do not show") {
    const std::string name = GENERATE("sidescroller", "robot", "coins", "brothers", "snake", "village");
    CAPTURE(name);
    const Scratch scratch;
    copyGame(scratch, "games/" + name);
    Live live({.game = (scratch.path / "game").string()});
    Playing untouched(live.play.game);
    const auto looksTheSame = [&] {
        return live.play.picture().image().pixels() == untouched.picture().image().pixels();
    };
    for (int round = 0; round < 4; ++round) {
        for (Playing* play : {&live.play, &untouched}) {
            play->play(70);
            play->play(2, {key::Enter});
            play->play(50, {key::Right});
        }
        saveByRenaming(scratch, "game/game.toml", scratch.read("game/game.toml") + "\n");
        live.applied();
        REQUIRE(live.play.game->assets != untouched.game->assets);
        REQUIRE(looksTheSame());
        REQUIRE(live.play.state.world.party.leader().position == untouched.state.world.party.leader().position);
        live.play.requireSound();
    }

    // Then its map gains an empty layer, and loses it again.
    const World& world = live.play.state.world;
    const std::string file = world.map.data->file;
    const std::string original = scratch.read(file);
    const Size size = world.map.size();
    const std::vector<int> cells(static_cast<std::size_t>(size.width) * size.height);
    const std::string layer = fmt::format(R"(<layer name="new" width="{}" height="{}"><data encoding="csv">{}</data>)",
                                          size.width, size.height, fmt::join(cells, ","));
    for (const auto& [map, added] :
         {std::pair(replaced(original, "</map>", layer + "</layer></map>"), 1U), {original, 0U}}) {
        saveByRenaming(scratch, file, map);
        live.applied();
        CHECK(world.map.tiles.size() == untouched.state.world.map.tiles.size() + added);
        live.play.play(30, {key::Left});
        untouched.play(30, {key::Left});
        CHECK(looksTheSame());
    }
    CHECK(live.play.errors.empty());
}

TEST_CASE("every way of saving is seen") {
    const SmallGame game;
    Live live({.game = game.path.string()});
    const fs::path file = game.path / "scripts/speed.hss";
    const fs::file_time_type time = fs::last_write_time(file);

    // In place, at the same size and time.
    game.write("scripts/speed.hss", speedOf(2));
    fs::last_write_time(file, time);
    live.applied("speed == 2");

    game.write("scripts/speed.hss", speedOf(3));
    game.write("scripts/speed.hss", speedOf(4));
    live.applied("speed == 4");

    // As Vim does.
    fs::rename(file, game.path / "scripts/speed.hss~");
    game.write("scripts/speed.hss", speedOf(5));
    fs::remove(game.path / "scripts/speed.hss~");
    live.applied("speed == 5");

    // As a checkout may.
    game.write("new/main.hss", mainLoop);
    game.write("new/SPEED.hss", speedOf(6));
    fs::rename(game.path / "scripts", game.path / "old");
    fs::rename(game.path / "new", game.path / "scripts");
    live.applied("speed == 6");
    game.write("scripts/SPEED.hss", speedOf(7));
    live.applied("speed == 7");
}

TEST_CASE("a file is not read while it is being written") {
    const SmallGame game;
    Live live({.game = game.path.string()});
    game.write("scripts/speed.hss", speedOf(2));
    live.applied("speed == 2");
    {
        std::ofstream file(game.path / "scripts/speed.hss");
        file << "define const" << std::flush;
        std::this_thread::sleep_for(150ms);
        file << "ant(3, speed)\n";
    }
    CHECK(live.next().kind == OutcomeKind::Applied);
    CHECK(live.play("speed") == 3);
}

TEST_CASE("files that the game does not read are no reason to reload") {
    const SmallGame game;
    Live live({.game = game.path.string()});
    const std::shared_ptr<const Assets> assets = live.play.game->assets;
    for (const char* name : {"scripts/.speed.hss.swp", "scripts/4913", "notes.txt", "captures/1.png", "maps/a.tmx~"})
        game.write(name, "x");
    game.write("scripts/main.hss", mainLoop);
    std::this_thread::sleep_for(200ms);
    CHECK_FALSE(live.reloader.poll({}));

    saveByRenaming(game, "scripts/speed.hss", speedOf(2));
    CHECK(live.next().files == std::vector<std::string>{"scripts/speed.hss"});
}

TEST_CASE("errors leave the old game running until they are mended") {
    const SmallGame game;
    Live live({.game = game.path.string()});
    live.play.play(3);
    for (const char* comment : {"", "# the same error again\n"}) {
        saveByRenaming(game, "scripts/main.hss", replaced(mainLoop, "+= speed", "+= sped") + comment);
        const ReloadOutcome outcome = live.next();
        CHECK(outcome.kind == OutcomeKind::Faulty);
        CHECK(textOf(outcome.diagnostics).contains("sped"));
    }
    live.play.play(2);
    CHECK(live.play("x") == 5);

    game.write("sprites/bird.png", "not a picture");
    saveByRenaming(game, "scripts/main.hss", mainLoop);
    while (textOf(live.until(OutcomeKind::Faulty).diagnostics).find("not a PNG") == std::string::npos) {
    }
    fs::remove(game.path / "sprites/bird.png");
    live.applied("x == 5");
}

TEST_CASE("files can be added and deleted") {
    const SmallGame game;
    Live live({.game = game.path.string()});
    game.write("dialogue/talk.txt", "== hello\nHello.\n");
    live.applied("box:hello");
    game.write("sprites/walkabouts/7.png", sourceFile("tests/games/sprites/sprites/walker.png"));
    live.applied("load walkabout sprite(7)");

    fs::remove_all(game.path / "dialogue");
    live.applied();
    CHECK(live.play.game->assets->ui.boxes.entries().empty());

    saveByRenaming(game, "scripts/main.hss", "include, lib/later.hss\n" + mainLoop);
    live.until(OutcomeKind::Faulty);
    game.write("scripts/lib/later.hss", "define constant(9, later)");
    live.applied("later == 9");
}

TEST_CASE("a lone script's includes, links and --map are watched") {
    const Scratch scratch;
    const std::string map = R"(<map orientation="orthogonal" width="5" height="5" tilewidth="20" tileheight="20"/>)";
    scratch.write("lone.hss", mainLoop);
    scratch.write("real/speed.hss", speedOf(1));
    fs::create_symlink("real/speed.hss", scratch.path / "speed.hss");
    scratch.write("given/ids.hsi", "define constant(1, given)");
    scratch.write("levels/one.tmx", map);
    Live live({.game = (scratch.path / "lone.hss").string(),
               .includes = {(scratch.path / "given/ids.hsi").string()},
               .map = (scratch.path / "levels/one.tmx").string()});

    edit(scratch, "given/ids.hsi", "1", "2");
    live.applied("given == 2");
    edit(scratch, "real/speed.hss", "1", "3");
    live.applied("speed == 3");
    edit(scratch, "levels/one.tmx", "width=\"5\"", "width=\"8\"");
    live.applied("map width == 8");
}

TEST_CASE("a script that cannot be carried over is named, and the new game is offered") {
    const SmallGame game;
    Live live({.game = game.path.string()});
    live.play.play(3);
    const std::shared_ptr<const Game> before = live.play.game;
    saveByRenaming(game, "scripts/main.hss", "global variable(x)\nplotscript, main (x := 99)");
    const ReloadOutcome outcome = live.next();
    CHECK(outcome.kind == OutcomeKind::NotCarriedOver);
    CHECK(textOf(outcome.diagnostics).contains("main"));
    CHECK(live.play.game == before);

    Playing afresh(outcome.game);
    afresh.play(1);
    CHECK(afresh("x") == 99);
}
