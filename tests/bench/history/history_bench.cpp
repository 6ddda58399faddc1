// What history costs: `history_bench [MINUTES [WORD]]` plays each game for that long, by default an hour of its own
// time, with and without rewinding. It fails if a target is missed. It needs glibc, to ask how much memory is in use.
#include "runtime/app/command_line.hpp"
#include "runtime/app/game_folders.hpp"
#include "runtime/app/run_setup.hpp"
#include "tests/support/restless_hands.hpp"

#include <ctime>

#include <fmt/format.h>
#include <malloc.h>

using namespace scurry;

namespace {

constexpr double mostMicrosecondsATick = 0.05 * 1e6 / 60;
constexpr double mostMegabytes = 64;

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

// Of the processor, which other programs disturb less than they do the clock.
double microsecondsOf(const auto& action) {
    const std::clock_t start = std::clock();
    action();
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

struct Figures {
    double tick = 0;
    double checksum = 0;
    double meanStepBack = 0;
    double worstStepBack = 0;
    std::array<double, 3> megabytes{}; // The most in each third of the run.
};

void stepBackThroughHistory(RunThrough& run, Figures& figures) {
    const std::int64_t steps = run.now() - run.earliest();
    while (run.now() > run.earliest()) {
        const double taken = microsecondsOf([&] { run.seek(run.now() - 1); });
        figures.meanStepBack += taken / static_cast<double>(steps);
        figures.worstStepBack = std::max(figures.worstStepBack, taken);
    }
}

Figures measure(const GameArguments& game, double minutes, bool keepsHistory) {
    static const auto builtins = std::make_shared<const Builtins>(allCommands());
    GameSource source(game, builtins);
    const std::shared_ptr<const Game> loaded = source.load();
    if (!loaded)
        throw std::runtime_error("the game has errors");
    const std::unique_ptr<RunThrough> run =
        setUpRun({.source = game, .headless = true}, source, loaded, builtins,
                 {.player = [](PlayerOptions& options) { options.saves = std::make_shared<MemorySaves>(); },
                  .run = [&](RunOptions& options) { options.keepsHistory = keepsHistory; }});

    Figures figures;
    InputSample input;
    const double before = megabytesInUse();
    double played = 0; // In minutes.
    while (played < minutes) {
        double& most = figures.megabytes[static_cast<int>(3 * played / minutes)];
        figures.tick += microsecondsOf([&] {
            for (int i = 0; i < 100; ++i) {
                moveRestlessly(input, run->now());
                input.mouse = {}; // It would sooner or later point at Quit.
                played += run->world().session.tickMicroseconds / 60e6;
                run->tick(input);
            }
        });
        if (run->player().over() || run->failed())
            throw std::runtime_error(game.game + " ended early or had an error");
        most = std::max(most, megabytesInUse() - before);
    }
    figures.tick /= static_cast<double>(run->now());

    constexpr int repeats = 20;
    Checksums checksums;
    for (int i = 0; i < repeats; ++i)
        figures.checksum += microsecondsOf([&] { checksums.of(run->player().state); }) / repeats;
    stepBackThroughHistory(*run, figures);
    return figures;
}

bool report(const std::string& name, const GameArguments& game, double minutes) {
    const Figures plain = measure(game, minutes, false);
    Figures kept = measure(game, minutes, true);
    for (std::size_t third = 0; third < kept.megabytes.size(); ++third)
        kept.megabytes[third] -= plain.megabytes[third];
    const double cost = kept.tick - plain.tick;
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.2f}, {:.1f} | {:.0f} |\n", name, plain.tick, cost,
               fmt::join(kept.megabytes, ", "), kept.meanStepBack / 1000, kept.worstStepBack / 1000, kept.checksum);
    std::fflush(stdout);
    return cost < mostMicrosecondsATick && std::ranges::max(kept.megabytes) < mostMegabytes;
}

} // namespace

int main(int argc, char** argv) try {
    const double minutes = argc > 1 ? std::stod(argv[1]) : 60;
    const std::string word = argc > 2 ? argv[2] : "";
    std::vector<std::pair<std::string, GameArguments>> games;
    for (const std::string& name : bundledGames())
        if (name != "launcher")
            games.push_back({name, {.game = findBundledGame(name).value_or("").string()}});
    for (const char* script : {"big array", "busy array", "many slices"})
        games.push_back({script, {.game = SCURRY_BENCH_DIR "/large.hss", .script = script}});

    fmt::print("| Game | Tick (µs) | History adds (µs) | History in each third of the run (MB) "
               "| Step back: mean, worst (ms) | Checksum (µs) |\n|---|---|---|---|---|---|\n");
    bool metTargets = true;
    for (const auto& [name, game] : games)
        if (name.contains(word))
            metTargets = report(name, game, minutes) && metTargets;
    return metTargets ? 0 : 1;
} catch (const std::exception& failure) {
    fmt::print(stderr, "error: {}\n", failure.what());
    return 1;
}
