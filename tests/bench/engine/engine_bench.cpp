// Times whole ticks of small games, with their scripts and drawing, at 320x200.
#include "runtime/content/builtin_files.hpp"
#include "runtime/game/game.hpp"
#include "runtime/game/player.hpp"
#include "runtime/render/render.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <random>

using namespace scurry;

namespace {

// Enough for a scene to set itself up and for NPCs to fall out of step.
constexpr int warmUpTicks = 20;

std::string layer(std::string_view name, int side, const auto& tileAt) {
    std::string text = fmt::format("<layer name='{}' width='{}' height='{}'><data encoding='csv'>", name, side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            text += fmt::format("{},", tileAt(x, y));
    text.pop_back();
    return text + "</data></layer>";
}

// Varied ground, with walls on a fifth of the tiles. Every third row and column is clear, so all of it is in reach.
std::string mapOf(int side) {
    std::minstd_rand dice;
    return fmt::format(
        "<map orientation='orthogonal' width='{0}' height='{0}' tilewidth='20' tileheight='20'>"
        "<tileset firstgid='1' name='tiles' tilewidth='20' tileheight='20'>"
        "<image source='tiles.png'/></tileset>{1}{2}</map>",
        side, layer("ground", side, [&](int, int) { return 1 + dice() % 3; }),
        layer("walls", side, [&](int x, int y) { return x % 3 != 0 && y % 3 != 0 && dice() % 2 == 0 ? 4 : 0; }));
}

struct Scene {
    const char* script;
    int mapSide;
    bool draws = true;
    int npcs = 0;
};

std::shared_ptr<const Game> gameOf(const Scene& scene, std::string& faults) {
    const MemoryFiles files({{"scripts/main.hss", FolderFiles(SCURRY_BENCH_DIR).read("scenes.hss")},
                             {"npcs.toml", "wanderer = { sprite = 0, move = 'wander' }\n"
                                           "chaser = { sprite = 0, move = 'chase by path' }\n"},
                             {"maps/tiles.png", std::string(builtinFile("tiles.png"))},
                             {"maps/land.tmx", mapOf(scene.mapSide)}});
    const auto builtins = std::make_shared<Builtins>();
    addEngineCommands(*builtins);
    GameLoader loader(files, {.script = scene.script}, builtins);
    std::shared_ptr<const Game> game = loader.load();
    for (const Diagnostic& diagnostic : loader.takeDiagnostics())
        faults += formatDiagnostic(diagnostic);
    return game;
}

void tick(benchmark::State& timing, const Scene& scene) {
    std::string faults;
    const std::shared_ptr<const Game> game = gameOf(scene, faults);
    if (!game)
        return timing.SkipWithError(faults.c_str());

    Player player(game);
    const InputSample noInput;
    Canvas canvas;
    for (int tick = 0; tick < warmUpTicks; ++tick)
        player.tick(noInput);
    for ([[maybe_unused]] const auto iteration : timing) {
        player.tick(noInput);
        if (scene.draws)
            render(player.state.world, canvas);
    }
    if (player.failed() || std::ssize(player.state.world.npcs.instances()) != scene.npcs)
        timing.SkipWithError("the scene did not run as written");
}

} // namespace

#define SCENE(name, ...) BENCHMARK_CAPTURE(tick, name, Scene{__VA_ARGS__})->Unit(benchmark::kMicrosecond)

SCENE(5000_wandering_npcs, .script = "wanderers", .mapSide = 512, .npcs = 5000);
SCENE(2000_moving_sprites, .script = "sprites", .mapSide = 32);
SCENE(2000_moving_sprites_undrawn, .script = "sprites", .mapSide = 32, .draws = false);
SCENE(map_32x32, .script = "scenery", .mapSide = 32);
SCENE(map_512x512, .script = "scenery", .mapSide = 512);
SCENE(map_512x512_undrawn, .script = "scenery", .mapSide = 512, .draws = false);
SCENE(100_npcs_chasing_by_path, .script = "chasers", .mapSide = 48, .npcs = 100);
SCENE(path_across_512x512_undrawn, .script = "long path", .mapSide = 512, .draws = false);

BENCHMARK_MAIN();
