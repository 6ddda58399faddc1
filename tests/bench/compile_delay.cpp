// Plays games in the interpreter and with native code side by side, and prints the most that compiling added to a tick.
#include "lang/native/native.hpp"
#include "runtime/game/game.hpp"
#include "runtime/game/player.hpp"

#include <ctime>

#include <fmt/core.h>

using namespace scurry;

namespace {

double millisecondsOf(Player& player, const InputSample& input) {
    const std::clock_t start = std::clock();
    player.tick(input);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measure(std::string_view name, const Files& files) {
    constexpr int space = 57;
    constexpr int right = 77;
    const auto builtins = std::make_shared<Builtins>();
    addEngineCommands(*builtins);
    const std::shared_ptr<const Game> game = GameLoader(files, {}, builtins).load();
    if (!game)
        throw std::runtime_error(fmt::format("{} has errors", name));

    Player interpreted(game);
    Player native(game, {.machine = {.accelerator = nativeCode}});
    InputSample input;
    double worst = 0;
    for (int tick = 0; tick < 2000; ++tick) {
        input.forgetEvents();
        input.holdOnly(std::array{tick % 40 < 10 ? space : right});
        const double before = millisecondsOf(interpreted, input);
        worst = std::max(worst, millisecondsOf(native, input) - before);
    }
    fmt::print("| {} | {:.2f} |\n", name, worst);
}

// 15,000 lines in scripts of one length, which all get hot in the same tick.
MemoryFiles crowdOfScripts(int linesEach) {
    std::string text = "global variable(1, list)\n";
    std::string calls;
    for (int script = 0; script < 15'000 / linesEach; ++script) {
        text += fmt::format("script, s{}, a, begin, variable(b)\n", script);
        for (int line = 1; line < linesEach; ++line)
            text += fmt::format("if (list[a, mod, 4] + b > {0}) then (b := random(0, {0})) else (b += a / 3)\n", line);
        text += "end\n";
        calls += fmt::format("s{}(1)\n", script);
    }
    return MemoryFiles({{"game.toml", "version = 1\n"},
                        {"scripts/main.hss", text +
                                                 "plotscript, new game, begin\nlist := create array(4)\n"
                                                 "while (true) do (\n" +
                                                 calls + "wait(1))\nend\n"}});
}

} // namespace

int main(int argc, char** argv) {
    fmt::print("| Program | Most added to a tick by compiling (ms) |\n|---|---|\n");
    for (const std::filesystem::path folder : std::span(argv + 1, argc - 1))
        measure(folder.filename().string(), FolderFiles(folder));
    for (const int linesEach : {30, 200, 15'000})
        measure(fmt::format("15,000 lines in scripts of {}", linesEach), crowdOfScripts(linesEach));
}
