// Random loops must do the same to a game in both tiers. SCURRY_RANDOM_PROGRAMS and SCURRY_RANDOM_SEED choose them.
#include "lang/native/native.hpp"
#include "lang/vm/observer.hpp"
#include "runtime/game/checksum.hpp"
#include "runtime/game/player.hpp"
#include "tests/native/random_loops.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/setting.hpp"

using namespace scurry;
using namespace scurry::test;

namespace {

// The snapshots share the map's cells, so that writing to one must move them.
std::string transcriptOf(const std::shared_ptr<const Game>& game, AcceleratorFactory accelerator) {
    std::string transcript;
    Player player(game, {.machine = {.accelerator = accelerator},
                         .log = [&](const Diagnostic& error) { transcript += formatDiagnostic(error); },
                         .print = [&](std::string_view line) { transcript.append(line) += '\n'; }});
    for (int tick = 0; tick < 20 && (tick == 0 || !player.idle()); ++tick) {
        const World snapshot = player.state.world;
        player.tick({});
        transcript += std::to_string(checksumOf(player.state)) + '\n';
    }
    return transcript;
}

} // namespace

TEST_CASE("random loops agree between tiers") {
    const auto builtins = std::make_shared<Builtins>();
    addEngineCommands(*builtins);
    const std::uint32_t first = setting("SCURRY_RANDOM_SEED", 1);
    for (std::uint32_t seed = first, end = first + setting("SCURRY_RANDOM_PROGRAMS", 1000); seed < end; ++seed) {
        const std::string text = randomLoops(seed);
        INFO("seed " << seed << "\n" << text);
        const MemoryFiles files({{"game.toml", "version = 1\n"}, {"scripts/main.hss", text}});
        GameLoader loader(files, {}, builtins);
        const std::shared_ptr<const Game> game = loader.load();
        if (!game)
            FAIL(formatDiagnostic(loader.takeDiagnostics().back()));
        const std::string expected = transcriptOf(game, observedCode); // This takes no shortcuts.
        REQUIRE(transcriptOf(game, nullptr) == expected);
        REQUIRE(transcriptOf(game, eagerNativeCode) == expected);
        REQUIRE(transcriptOf(game, nativeCode) == expected);
    }
}
