#include "lang/text/printable.hpp"
#include "lang/text/text.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/run_setup.hpp"
#include "runtime/app/testing/junit.hpp"
#include "runtime/app/testing/test_player.hpp"
#include "runtime/app/testing/test_recording.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

class TestSession {
public:
    TestSession(const TestArguments& arguments, const std::shared_ptr<const Builtins>& builtins)
        : arguments(arguments), source(arguments.source, builtins) {}

    std::vector<TestResult> run() {
        for (const std::string& file : source.loader.testFiles())
            runFile(file);
        if (!source.isLoneScript())
            runRecordings();
        return results;
    }

private:
    void runFile(const std::string& file) {
        const std::string shownName = source.files.displayName(file);
        const std::shared_ptr<const Game> game = source.load(file);
        if (!game) {
            const Diagnostic failure{.place = {shownName}, .message = "the game or this file has errors"};
            return record({shownName, "loading", 0, {failure}});
        }
        for (const Script& script : game->program->scripts)
            if (script.plotscript && nameKey(script.name).starts_with("test") &&
                game->program->placeOf(script).file == shownName && isWanted(script.name, file))
                runTest(game, script, shownName);
    }

    void runRecordings() {
        std::shared_ptr<const Game> game;
        for (const std::string& file : recordingsIn(source.files)) {
            const std::string name = std::filesystem::path(file).filename().string();
            if (!isWanted(name, file))
                continue;
            const std::string shownName = source.files.displayName(file);
            if (!game && !(game = source.load()))
                return record({shownName, "loading", 0, {{.place = {shownName}, .message = "the game has errors"}}});
            runTimed(shownName, name, [&] { return testRecording(arguments, source, game, file); });
        }
    }

    bool isWanted(const std::string& test, const std::string& file) const {
        const std::string names = nameKey(test + '\n' + std::filesystem::path(file).filename().string());
        return arguments.filters.empty() || std::ranges::any_of(arguments.filters, [&](const std::string& filter) {
                   return names.contains(nameKey(filter));
               });
    }

    void runTest(const std::shared_ptr<const Game>& game, const Script& test, const std::string& file) {
        TestOptions options{playerOptions(arguments.play), arguments.ticks,
                            std::filesystem::path(file).parent_path() / "screenshots", arguments.update,
                            source.isFolder ? source.path : std::filesystem::absolute(source.path).parent_path()};
        options.player.clock = std::make_shared<SimulatedClock>();
        runTimed(file, test.name, [&] { return TestPlayer(game, test, std::move(options)).run(); });
    }

    void runTimed(const std::string& file, const std::string& name,
                  const std::function<std::vector<Diagnostic>()>& test) {
        const Deadline deadline = deadlineFor(arguments.play);
        const auto start = std::chrono::steady_clock::now();
        std::vector<Diagnostic> failures = test();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        record({file, name, taken.count(), std::move(failures)});
    }

    void record(TestResult result) {
        fmt::print("{} {}\n", result.failures.empty() ? "ok  " : "FAIL", printable(result.name));
        showAll(result.failures);
        results.push_back(std::move(result));
    }

    const TestArguments& arguments;
    GameSource source;
    std::vector<TestResult> results;
};

} // namespace

int testGame(const TestArguments& arguments, const std::shared_ptr<const Builtins>& builtins) {
    const std::vector<TestResult> results = TestSession(arguments, builtins).run();
    if (results.empty() && !arguments.filters.empty())
        throw std::runtime_error(fmt::format("no test matches '{}'", fmt::join(arguments.filters, "' or '")));
    if (results.empty())
        throw std::runtime_error("there are no tests: a test is a plotscript whose name starts with 'test', in a lone "
                                 "script or in a game's tests/*.hss, or a recording in tests/*.rec");
    const auto failed = std::ranges::count_if(results, [](const TestResult& one) { return !one.failures.empty(); });
    fmt::print("{} passed, {} failed\n", std::ssize(results) - failed, failed);
    if (!arguments.junit.empty())
        writeFile(arguments.junit, junitReport(results));
    return failed == 0 ? exitStatus::success : exitStatus::faultyGame;
}

} // namespace scurry
