// Random programs must do the same in both tiers, tick by tick, and the same without the compiler's optimisations.
// SCURRY_RANDOM_PROGRAMS sets how many, and SCURRY_RANDOM_SEED the first.
#include "tests/lang/harness.hpp"
#include "tests/lang/random_program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/setting.hpp"

using namespace scurry;
using namespace scurry::test;

namespace {

std::shared_ptr<const Program> compileRandom(const std::string& text, bool optimise) {
    const Compilation compilation =
        compile(MemoryFiles({{"main.hss", text}}), {.main = "main.hss", .optimise = optimise}, coreBuiltins());
    if (!compilation.program)
        FAIL(messagesOf(compilation));
    return compilation.program;
}

// Columns differ between the two spellings of a program, but lines do not.
std::vector<std::string> summaries(const std::vector<Diagnostic>& errors) {
    std::vector<std::string> all;
    for (const Diagnostic& error : errors) {
        all.push_back(std::to_string(error.place.line) + error.message);
        for (const Diagnostic::Note& note : error.notes)
            all.back() += std::to_string(note.place.line) + note.message;
    }
    return all;
}

} // namespace

TEST_CASE("random programs agree between tiers and with unoptimised code") {
    constexpr int mostTicks = 12;
    const std::uint32_t first = setting("SCURRY_RANDOM_SEED", 1);
    for (std::uint32_t seed = first, end = first + setting("SCURRY_RANDOM_PROGRAMS", 2000); seed < end; ++seed) {
        const std::string text = randomProgram(seed, false);
        INFO("seed " << seed << "\n" << text);
        const auto program = compileRandom(text, true);
        Machine interpreted = start(program);
        Machine native = start(program, eagerNativeCode);
        Machine plain = start(compileRandom(randomProgram(seed, true), false));
        Recorder interpretedHost, nativeHost, plainHost;
        for (int ticks = 0; ticks < mostTicks && !interpreted.idle(); ++ticks) {
            tick(interpreted, interpretedHost);
            tick(native, nativeHost);
            tick(plain, plainHost);
            REQUIRE(nativeHost.lines == interpretedHost.lines);
            REQUIRE(plainHost.lines == interpretedHost.lines);
            REQUIRE(bool(native == interpreted));
        }
        REQUIRE(nativeHost.transcript == interpretedHost.transcript);
        REQUIRE(summaries(plainHost.errors) == summaries(interpretedHost.errors));
        REQUIRE(bool(plain.save() == interpreted.save()));
    }
}

TEST_CASE("random programs are not disturbed by being moved to edited code on every tick") {
    const std::uint32_t first = setting("SCURRY_RANDOM_SEED", 1);
    for (std::uint32_t seed = first, end = first + setting("SCURRY_RANDOM_PROGRAMS", 2000) / 10; seed < end; ++seed) {
        const std::string text = randomProgram(seed, false);
        INFO("seed " << seed << "\n" << text);
        const std::array programs{compileRandom(text, true),
                                  compileRandom("script, added, a, b, begin, wait(a + b + 77), end\n" + text, false)};
        Machine steady = start(programs[0]);
        Machine moved = start(programs[0], eagerNativeCode);
        Recorder steadyHost, movedHost;
        for (int ticks = 0; ticks < 12 && !steady.idle(); ++ticks) {
            REQUIRE(messagesOf({nullptr, moved.adopt(programs[ticks % 2 == 0 ? 1 : 0])}).empty());
            tick(steady, steadyHost);
            tick(moved, movedHost);
            REQUIRE(movedHost.lines == steadyHost.lines);
        }
        REQUIRE(bool(moved.save() == steady.save()));
    }
}
