// Every command, given any arguments in any order, gives a result or a script error, and the same in both tiers.
// SCURRY_RANDOM_SESSIONS sets how many sessions are played, and SCURRY_RANDOM_SEED the first.
#include "tests/fuzz/targets/commands.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/setting.hpp"

#include <fmt/ranges.h>
#include <sys/resource.h>

using namespace scurry;
using namespace scurry::fuzz;

namespace {

// Each session dwells on this many commands, and the next session on those that follow.
constexpr int commandsInFocus = 20;
constexpr int rounds = 10;

long peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

} // namespace

int main() {
    const auto& commands = allCommands()->all();
    const int count = static_cast<int>(commands.size());
    const int sessionsForAll = (count + commandsInFocus - 1) / commandsInFocus;
    const auto sessions = static_cast<int>(test::setting("SCURRY_RANDOM_SESSIONS", sessionsForAll));

    std::set<std::string> neverWorked;
    for (const Builtin& command : commands)
        neverWorked.insert(command.name);

    for (int first = static_cast<int>(test::setting("SCURRY_RANDOM_SEED", 1)), seed = first; seed < first + sessions;
         ++seed) {
        fmt::print(stderr, "seed {}\n", seed);
        std::mt19937 dice(seed);
        CommandTrial trial([&](int choices) { return static_cast<int>(dice() % choices); });
        for (int i = 0; i < rounds * commandsInFocus; ++i) {
            const int command = (seed % count * commandsInFocus + i % commandsInFocus) % count;
            if (trial.call(command))
                neverWorked.erase(commands[command].name);
            trial.step();
        }
        trial.finish();
        expect(peakMegabytes() < 1024, "no session needs a gigabyte");
    }

    // If most calls were refused at their first argument, little would have been tested.
    if (sessions >= sessionsForAll) {
        fmt::print("Of {} commands, these gave only errors: {}\n", count, fmt::join(neverWorked, ", "));
        expect(std::ssize(neverWorked) < count / 10, "nearly every command is given arguments that it takes");
    }
}
