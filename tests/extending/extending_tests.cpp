// What scripts cannot see of a user's commands: snapshots, saves between versions, refusals and call chains.
#include "runtime/game/save_format.hpp"
#include "tests/support/catch.hpp"

#include <scurry/runtime.hpp>

using namespace scurry;

void addFloodCommands(Builtins& builtins);

namespace {

struct Pantry {
    static constexpr auto stateName = "pantry";

    std::map<std::string, std::vector<double>> jars;
    std::vector<bool> shelves;
    std::variant<int, std::string> label;
    std::optional<std::uint64_t> code;

    void fields(auto& visit) {
        visit("jars", jars);
        visit("shelves", shelves);
        visit("label", label);
        visit("code", code);
    }

    bool operator==(const Pantry&) const = default;
};

struct SmallerPantry {
    static constexpr auto stateName = "pantry";

    std::uint8_t code = 0;

    void fields(auto& visit) { visit("code", code); }
};

struct FrameCounter {
    static constexpr auto stateName = "frames";
    static inline int count = 0;

    void fields(auto&) {}
    void draw(Canvas&, const World&) const { ++count; }
};

template <class Own>
Builtins commandsTaking() {
    Builtins builtins;
    builtins.add("look inside", {}, "", [](Own&) {});
    return builtins;
}

std::shared_ptr<const Game> floodGame(const std::string& script) {
    const auto builtins = std::make_shared<Builtins>(allCommands());
    addFloodCommands(*builtins);
    const MemoryFiles files({{"scripts/main.hss", script}});
    auto game = GameLoader(files, {}, builtins).load();
    REQUIRE(game);
    return game;
}

std::vector<Pixel> frameAfter(Player& player, int ticks) {
    for (int i = 0; i < ticks; ++i)
        player.tick({});
    Canvas canvas;
    render(player.state.world, canvas);
    return canvas.pixels();
}

} // namespace

TEST_CASE("A snapshot holds a command's state and its wait") {
    Player player(floodGame("plotscript, main, begin, flood(30), flood(0), end"));
    const auto early = frameAfter(player, 20);
    const State snapshot = player.state;
    const auto late = frameAfter(player, 25);
    REQUIRE((early != late));

    player.state = snapshot;
    CHECK((frameAfter(player, 0) == early));
    CHECK((frameAfter(player, 25) == late));
}

TEST_CASE("A command's state is saved exactly, and a save that does not fit it is refused") {
    const auto assets = floodGame("")->assets;
    World world = emptyWorld(assets, commandsTaking<Pantry>());
    ownState<Pantry>(world) = {{{"jam\xff", {0.1, -1e300}}}, {true, false}, "top", ~std::uint64_t{0}};
    const std::string save = encodeSave(world, {});

    SavedMemory memory;
    World loaded = emptyWorld(assets, commandsTaking<Pantry>());
    decodeSave(save, loaded, memory);
    CHECK((ownState<Pantry>(loaded) == ownState<Pantry>(world)));

    World without = emptyWorld(assets, Builtins());
    CHECK_NOTHROW(decodeSave(save, without, memory));

    World smaller = emptyWorld(assets, commandsTaking<SmallerPantry>());
    CHECK_THROWS_WITH(decodeSave(save, smaller, memory), says("'code' holds a value"));
}

TEST_CASE("An exception in a command is an error with the call chain") {
    std::string errors;
    Player player(floodGame("script, parse, begin\n  read hex(\"rabbit\")\nend\nplotscript, main, begin\n  parse\nend"),
                  {.log = [&](const Diagnostic& error) { errors += formatDiagnostic(error); }});
    player.tick({});
    CHECK(player.failed());
    CHECK_THAT(errors, says("main.hss:2:") && says("read hex(") && says("stoi") && says("main.hss:5:"));
}

TEST_CASE("A name that is taken is refused") {
    Builtins builtins = allCommands();
    addFloodCommands(builtins);
    for (const char* name : {"put hero", "PutHero", "water level", "delete npc", "while", "true"})
        CHECK_THROWS_WITH(builtins.add(name, {}, "", [] {}), says(name) && says("is taken"));

    const char* arguments[] = {"flood", "builtins"};
    CHECK(runCommandLine(2, arguments, [](Builtins& all) { all.add("put hero", {}, "", [] {}); }) == 1);

    builtins.add("open pantry", {}, "", [](Pantry&) {});
    builtins.add("open other pantry", {}, "", [](SmallerPantry&) {});
    CHECK_THROWS_WITH(freshExtensions(builtins), says("two structs have the stateName 'pantry'"));
}

TEST_CASE("A headless run draws each tick only with --fast") {
    const auto framesDrawn = [](std::vector<std::string> words) {
        const std::string game = SCURRY_SOURCE_DIR "/games/snake";
        words.insert(words.begin(), {"scurry", "run", game, "--headless", "--ticks", "7"});
        std::vector<char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        FrameCounter::count = 0;
        const auto addCounter = [](Builtins& builtins) { builtins.add("count frames", {}, "", [](FrameCounter&) {}); };
        REQUIRE(runCommandLine(static_cast<int>(arguments.size()), arguments.data(), addCounter) == 0);
        return FrameCounter::count;
    };
    CHECK(framesDrawn({}) == 0);
    CHECK(framesDrawn({"--fast"}) == 7);
}
