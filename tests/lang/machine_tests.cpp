// What a program that embeds the machine relies on, and scripts alone cannot test.
#include "lang/vm/watchdog.hpp"
#include "tests/lang/programs.hpp"
#include "tests/support/catch.hpp"

using namespace scurry;
using namespace scurry::test;
using Lines = std::vector<std::string>;

namespace {

void finish(Machine& machine, Host& host) {
    while (!machine.idle())
        tick(machine, host);
}

class Impatient : public Recorder {
public:
    bool keepRunning(const std::function<Diagnostic(std::string)>& describe) override {
        return report(describe("too long"));
    }
};

} // namespace

TEST_CASE("a copy of a machine goes on as the original does, and apart from it") {
    const auto program = programOf(R"(
        global variable(list)
        script, deep, n, begin
          if (n) then (exit returning(n + deep(n -- 1)))
          wait(2), append array(list, random(1, 1000000)), $1+"x"
        end
        script, main, begin
          list := create array
          trace value(deep(3) + deep(4), list[1], array length(list), string length(1))
        end)");
    for (const Tier& tier : tiers()) {
        Machine original = start(program, tier.accelerator);
        Recorder first, second;
        for (int i = 0; i < 3; ++i)
            tick(original, first);
        Machine copy = original;
        finish(original, first);
        CHECK_FALSE(bool(copy == original));
        finish(copy, second);
        CHECK(bool(copy == original));
        REQUIRE(first.lines.size() == 1);
        CHECK_THAT(first.lines[0], says("deep(3) + deep(4) = 16") && says("(list) = 2") && says("(1) = 2"));
        CHECK(second.lines == first.lines);
    }
}

TEST_CASE("triggered scripts stack: the newest runs, and those beneath keep their waits") {
    const auto program = programOf(R"(
        script, main (trace("main waits"), wait(2), trace("main ends"))
        script, event, n = 5 (trace value(n), wait(2), trace("event ends")))");
    Machine machine = start(program);
    Recorder host;
    tick(machine, host);
    const Value event = program->findScript("event")->id;
    machine.trigger(event);
    CHECK(machine.topScript() == event);
    for (int i = 0; i < 3; ++i)
        tick(machine, host);
    CHECK(host.lines == Lines{"main waits", "n = 0", "event ends"});
    CHECK(machine.topWait()->name == "wait");
    tick(machine, host);
    CHECK(host.lines.back() == "main ends");
    CHECK(machine.idle());
}

TEST_CASE("a script that a command triggers runs at once, and the command keeps its result") {
    auto builtins = std::make_shared<Builtins>();
    builtins->add("fire", {"script"}, "", [](Machine& machine, int script) {
        machine.trigger(script);
        return Wait::none(7);
    });
    Machine machine = start(programOf(R"(script, main (trace value(fire(@event)))
                                         script, event (trace("event")))",
                                      builtins));
    Recorder host;
    tick(machine, host);
    CHECK(host.lines == Lines{"event", "fire(@event) = 7"});
}

TEST_CASE("a watchdog interrupts endless loops and recursion, and names the line") {
    const std::string body = GENERATE("while (true) do (\n)", "do (continue)",
                                      "for (i, 0, 1, 0) do (\nif (i) then (i := 0))", "while (i < 1) do (\ni := i * 2)",
                                      "subscript, tree, n (if (n) then (tree(n -- 1), tree(n -- 1))), tree(99)");
    const auto program = programOf("script, main, begin, variable(i)\n" + body + "\nend");
    for (const Tier& tier : tiers()) {
        Machine machine = start(program, tier.accelerator);
        Impatient host;
        const Watchdog watchdog(host, std::chrono::milliseconds(10));
        tick(machine, host);
        REQUIRE(host.errors.size() == 1);
        // On a busy machine the watchdog may strike before the script has begun.
        CHECK(host.errors[0].place.line <= 2);
        CHECK(machine.idle());
    }
}

TEST_CASE("saved memory fits a program whose scripts have been edited") {
    Recorder host;
    Machine before = start(programOf(R"(
        global variable(7, numbered, score, list, stale, handler, name)
        script, keep, text (name := text)
        script, on hit (trace("old"))
        script, main, begin
          numbered := 1, score := 2, list := array of(3, 4), handler := @on hit, keep("Ada"), $9="nine"
          stale := create array, free array(stale)
        end)"));
    finish(before, host);
    Machine after = start(programOf(R"(
        global variable(extra, name, handler, stale, list, score, 7, renamed)
        script, another (trace("another"))
        script, on hit (trace("new"), trace("Ada"))
        script, main, begin
          trace value(renamed, score, list[1], extra, array is valid(stale), create array == stale)
          trace(9), trace(name), run script by id(handler)
        end)"));
    after.restore(before.save());
    finish(after, host);
    const std::string values = "renamed = 1, score = 2, list[1] = 4, extra = 0, array is valid(stale) = 0, "
                               "create array == stale = 0";
    CHECK(host.lines == Lines{values, "nine", "Ada", "new", "Ada"});

    SavedMemory damaged;
    damaged.arrays[12] = {};
    CHECK_THROWS_AS(after.restore(damaged), ScriptError);
    CHECK(after.global(7) == 1);
}

TEST_CASE("a command is one statement, checked when it is added") {
    auto builtins = std::make_shared<Builtins>();
    int level = 0;
    builtins->add("scale", {"n", {"factor", 3}}, "Scales.", [](InRange<0, 9> n, int factor) { return n * factor; });
    builtins->property("get level", "set level", {}, "the level", [&level]() -> int& { return level; });
    CHECK(builtins->find("SCA LE")->signature() == "scale(n, factor = 3)");
    CHECK_THROWS_WITH(builtins->add("Scale", {}, "", [] {}), says("taken by scale("));
    CHECK_THROWS_WITH(builtins->add("while", {}, "", [] {}), says("taken by the language"));
    CHECK_THROWS_WITH(builtins->add("two", {}, "", [] {}), says("taken by the language"));
    CHECK_THROWS_WITH(builtins->add("short", {"a"}, "", [](int, int) {}), says("names 1 parameters"));
    CHECK_THROWS_WITH(builtins->add("put hero", {"a"}, "", [](int) {}), says("has 3 parameters"));

    Machine machine =
        start(programOf("script, main (set level(scale(2)), trace value(get level, scale(10, 1)))", builtins));
    Recorder host;
    finish(machine, host);
    CHECK(level == 6);
    CHECK(host.lines == Lines{"get level = 6, scale(10, 1) = 0"});
    CHECK_THAT(host.transcript,
               says("main.hss:1:59: error: scale(n = 10, factor = 1): 10 is outside the range 0 to 9"));
}

TEST_CASE("two errors that start at one column are both reported") {
    const Compilation compilation = compileText("script, main (variable(a, x), a := create array, x := a[9] / x)");
    Machine machine = start(compilation.program);
    Recorder host;
    tick(machine, host);
    CHECK_THAT(host.transcript, says("index 9") && says("zero"));
}
