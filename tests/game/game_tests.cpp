// Loading, snapshots and saves, through the library.
#include "runtime/app/command_line.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/game/player.hpp"
#include "runtime/game/save_format.hpp"
#include "runtime/platform/save_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <csignal>

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

using namespace scurry;

namespace {

using Contents = std::map<std::string, std::string>;

struct Loaded {
    std::shared_ptr<const Game> game;
    std::string messages;
};

Loaded load(Contents contents) {
    static const auto builtins = std::make_shared<const Builtins>(allCommands());
    const MemoryFiles files(std::move(contents));
    GameLoader loader(files, {}, builtins);
    Loaded loaded{loader.load()};
    for (const Diagnostic& diagnostic : loader.takeDiagnostics())
        loaded.messages += formatDiagnostic(diagnostic);
    return loaded;
}

class QuietPlayer : public Player {
public:
    QuietPlayer(Contents contents, std::shared_ptr<SaveStore> saves)
        : Player(mustLoad(std::move(contents)), {.saves = std::move(saves)}) {}

    void play(int ticks) {
        for (int i = 0; i < ticks; ++i)
            tick({});
    }

    void print(std::string_view line) override { output += std::string(line) + '\n'; }

    bool report(const Diagnostic& error) override {
        output += error.message + '\n';
        return true;
    }

    std::string output;

private:
    static std::shared_ptr<const Game> mustLoad(Contents contents) {
        const Loaded loaded = load(std::move(contents));
        INFO(loaded.messages);
        REQUIRE(loaded.game);
        return loaded.game;
    }
};

Contents gameThatRuns(const std::string& statements) {
    return {{"scripts/main.hss", "plotscript, main, begin\n" + statements + "\nend\n"}};
}

std::string outputOf(Contents contents, std::shared_ptr<SaveStore> saves) {
    QuietPlayer player(std::move(contents), std::move(saves));
    player.play(3);
    return player.output;
}

// A save with this JSON and the right checksum.
std::string sealed(const std::string& json) {
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(json.data()), json.size());
    return fmt::format("scurry-save 1 game {:08x}\n{}", checksum, json);
}

} // namespace

TEST_CASE("Every fault in game.toml is reported with its line") {
    const Loaded loaded = load({{"game.toml", "titel = \"A\"\n"
                                              "resolution = [320, 1]\n"
                                              "ticks_per_second = \"fast\"\n"
                                              "script_errors = \"loog\"\n"
                                              "[start]\n"
                                              "map = \"nowhere\"\n"
                                              "[triggers]\n"
                                              "new_game = \"mian menu\"\n"
                                              "[colours]\n"},
                                {"scripts/main.hss", "plotscript, main menu, begin, end"}});
    CHECK(!loaded.game);
    CHECK_THAT(loaded.messages, says("game.toml:1:1: error: unknown key 'titel'") && says("did you mean 'title'") &&
                                    says("game.toml:2:20: error: 'resolution' must be from 10") &&
                                    says("game.toml:3:1: error: 'ticks_per_second' must be a number") &&
                                    says("did you mean 'log'") &&
                                    says("game.toml:6:1: error: there is no map:nowhere") &&
                                    says("game.toml:8:1: error: there is no script 'mian menu'") &&
                                    says("did you mean 'main menu'") && says("game.toml:9:2: error: unknown key"));
}

TEST_CASE("A game.toml that cannot be read says why") {
    CHECK_THAT(load({{"game.toml", "\ntitle = "}}).messages, says("game.toml:2:"));
    CHECK_THAT(load({{"game.toml", "version = 2"}}).messages, says("needs a newer Scurry"));
    CHECK_THAT(load({{"game.toml", "main_script = \"gone.hss\""}}).messages, says("gone.hss"));
    CHECK_THAT(load({{"game.toml", "a = " + std::string(100'000, '[')}}).messages, says("game.toml:1:"));
    std::string endlessKey = "a";
    for (int i = 0; i < 100'000; ++i)
        endlessKey += ".a";
    CHECK_THAT(load({{"game.toml", endlessKey + " = 1"}}).messages, says("game.toml:1:"));
}

TEST_CASE("Files are found and read as Windows users save them") {
    const Loaded loaded = load({{"Game.TOML", "\xef\xbb\xbftitle = \"Caf\xc3\xa9\"\r\nmain_script = 'src\\go.hss'\r\n"},
                                {"Src/Go.hss", "plotscript, main, begin, end"}});
    CHECK(loaded.messages.empty());
    REQUIRE(loaded.game);
    CHECK(loaded.game->assets->settings.title == "Caf\xc3\xa9");
    CHECK(loaded.game->firstScript != 0);
}

TEST_CASE("A folder is not listed again for each picture in it") {
    struct CountedFiles final : Files {
        explicit CountedFiles(Contents contents) : files(std::move(contents)) {}
        std::string read(const std::string& path, std::size_t limit) const override { return files.read(path, limit); }
        bool isFile(const std::string& path) const override { return files.isFile(path); }
        std::vector<std::string> list(const std::string& folder) const override {
            ++listings;
            return files.list(folder);
        }

        MemoryFiles files;
        mutable int listings = 0;
    };
    const auto listingsFor = [](int pictures) {
        Contents contents = gameThatRuns("");
        for (int i = 0; i < pictures; ++i)
            contents[fmt::format("sprites/thing {}.png", i)] = encodePng(Image({1, 1}, {opaqueWhite}));
        const CountedFiles files(contents);
        REQUIRE(GameLoader(files, {}, std::make_shared<const Builtins>(allCommands())).load());
        return files.listings;
    };
    CHECK(listingsFor(20) == listingsFor(2));
}

TEST_CASE("An asset's number follows from its name unless it is pinned") {
    CHECK(AssetNames::hash("Dark Cave") == AssetNames::hash("darkcave"));
    CHECK(AssetNames::hash("a") ==
          AssetNames::firstHashed + 0xe40c292c % (AssetNames::lastHashed - AssetNames::firstHashed + 1));

    const Loaded pinnedLater = load({{"game.toml", "start.party = [\"bob\"]"}, {"heroes.toml", "[bob]\nid = 3\n"}});
    REQUIRE(pinnedLater.game);
    CHECK(pinnedLater.game->assets->settings.start.party == std::vector{3});
    CHECK_THAT(load({{"game.toml", "tags.numbered = { a = 5, b = 5 }"}}).messages, says("both have the number 5"));
}

TEST_CASE("A copy of the state plays on exactly as the original did") {
    QuietPlayer player(gameThatRuns("while (true) do (\n"
                                    "  walk hero(me, random(0, 3), 1), wait for hero(me)\n"
                                    "  write pass block(random(0, 9), random(0, 9), 15)\n"
                                    "  put slice(create rect(3, 3), random(0, 99), hero pixel y(me)))"),
                       std::make_shared<MemorySaves>());
    const auto everything = [&] { return encodeSave(player.state.world, player.state.machine.save()); };
    player.play(23);
    const State snapshot = player.state;
    const std::string before = everything();
    player.play(100);
    const std::string after = everything();
    REQUIRE(before != after);

    player.state = snapshot;
    CHECK(everything() == before);
    player.play(100);
    CHECK(everything() == after);
}

TEST_CASE("A save loads after scripts are edited and assets are added") {
    const auto saves = std::make_shared<MemorySaves>();
    CHECK(
        outputOf({{"game.toml", "tags.names = [\"won\"]"},
                  {"heroes.toml", "[bob]"},
                  {"scripts/main.hss", "global variable(score, list, dropped)\n"
                                       "plotscript, ring, begin, trace(\"ring\"), end\n"
                                       "plotscript, main, begin\n"
                                       "  score := 12, dropped := 1, list := create array(3), list[2] := 9\n"
                                       "  set tag(tag:won, on), set timer(0, 0, 1, @ring), save in slot(1), game over\n"
                                       "end"}},
                 saves)
            .empty());
    CHECK(outputOf({{"game.toml", "tags.names = [\"began\", \"won\"]\ntriggers.load_game = \"loaded\""},
                    {"heroes.toml", "[alice]\n[bob]"},
                    {"scripts/main.hss", "global variable(added, list, score)\n"
                                         "plotscript, main, begin, load from slot(1), end\n"
                                         "plotscript, loaded, begin\n"
                                         "  assert(score == 12 && added == 0 && list[2] == 9)\n"
                                         "  assert(check tag(tag:won) && not(check tag(tag:began)))\n"
                                         "  assert(leader == hero:bob), trace(\"loaded\")\n"
                                         "end\n"
                                         "plotscript, ring, begin, trace(\"ring again\"), end"}},
                   saves) == "loaded\nring again\n");
}

TEST_CASE("A save's members are found in any order, and its strings hold any bytes") {
    const QuietPlayer player(gameThatRuns(""), std::make_shared<MemorySaves>());
    World world = player.state.world;
    SavedMemory written;
    for (int code = 0; code < 256; ++code)
        written.strings[1] += static_cast<char>(code);
    SavedMemory read;
    decodeSave(encodeSave(world, written), world, read);
    CHECK(read.strings == written.strings);

    decodeSave(sealed("{}\n"
                      R"({"strings": [[2, "b"]], "new": {"world": [1.5]}, "world": {}})"),
               world, read);
    CHECK(read.strings.size() == 1);
    CHECK(read.strings[2] == "b");
}

TEST_CASE("A damaged save is refused and the game goes on") {
    const auto saves = std::make_shared<MemorySaves>();
    outputOf(gameThatRuns("save in slot(1)"), saves);
    const std::string good = saves->files.at(1);
    const auto loading = [&](const std::string& bytes) {
        saves->files[1] = bytes;
        return outputOf(gameThatRuns("load from slot(1), trace(\"on\")"), saves);
    };
    const std::string json = good.substr(good.find('\n') + 1);
    const auto edited = [&](const std::string& from, const std::string& to) {
        return sealed(std::string(json).replace(json.find(from), from.size(), to));
    };

    CHECK(loading(sealed(json)).empty());
    CHECK_THAT(loading(""), says("it is damaged") && says("\non\n"));
    CHECK_THAT(loading(good.substr(0, good.size() / 2)), says("checksum"));
    CHECK_THAT(loading(std::string(good).replace(good.rfind('0'), 1, "1")), says("checksum"));
    CHECK_THAT(loading("scurry-save 2 game 0\n{}"), says("newer Scurry"));
    CHECK_THAT(loading(sealed("{}")), says("ends too soon"));
    CHECK_THAT(loading(sealed("{}\n{}")), says("holds no game"));
    CHECK_THAT(loading(sealed(json + "}")), says("not the JSON"));
    CHECK_THAT(loading(sealed("{}\n" + std::string(1'000'000, '[') + std::string(1'000'000, ']'))), says("damaged"));
    CHECK_THAT(loading(edited("\"facing\":2", "\"facing\":9")), says("'facing'"));
    CHECK_THAT(loading(edited("\"playMicroseconds\":0", "\"playMicroseconds\":\"long\"")), says("'playMicroseconds'"));
    CHECK_THAT(loading(edited("\"on\":[]", "\"on\":[-3]")), says("-3 is not the number of a tag") && says("\non\n"));
    CHECK_THAT(loading(edited("\"globals\":[]", "\"globals\":[[-5,1]]")), says("cannot load slot 1") && says("\non\n"));
}

TEST_CASE("Killing a game while it saves leaves the old file or the new one") {
    const Scratch folder;
    const std::string versions[] = {std::string(300'000, 'a'), std::string(200'000, 'b')};
    replaceFile(folder.path / "1.save", versions[0]);
    const auto keepSaving = [&]() noexcept {
        for (int i = 0;; i = 1 - i)
            replaceFile(folder.path / "1.save", versions[i]);
    };
    for (int round = 0; round < 30; ++round) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0)
            keepSaving();
        usleep(500 * round);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        REQUIRE(std::ranges::count(versions, folder.read("1.save")) == 1);
    }
}
