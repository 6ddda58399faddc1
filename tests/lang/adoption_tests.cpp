// Editing a program while it runs.
#include "lang/vm/inspection.hpp"
#include "tests/lang/programs.hpp"
#include "tests/support/catch.hpp"

#include <set>

#include <fmt/ranges.h>

using namespace scurry;
using namespace scurry::test;

namespace {

struct Edit {
    std::string from;
    std::string to;
};

// Plays two ticks, edits the text, and plays two more. Gives what was traced, with a bar or the refusal at the edit.
std::string playWith(std::string text, const std::vector<Edit>& edits) {
    text += "\nscript, say, n, begin, $9 = \"\", append number(9, n), trace(9), end";
    const auto before = programOf(text);
    for (const auto& [from, to] : edits)
        text.replace(text.find(from), from.size(), to);

    std::set<std::string> outcomes;
    for (const Tier& tier : tiers()) {
        Machine machine = start(before, tier.accelerator);
        Recorder host;
        tick(machine, host), tick(machine, host);
        const std::vector<Diagnostic> refusals = machine.adopt(programOf(text));
        host.lines.push_back(refusals.empty() ? "|"
                                              : fmt::format("({}: {})", refusals[0].place.line, refusals[0].message));
        tick(machine, host), tick(machine, host);
        outcomes.insert(fmt::format("{}{}", fmt::join(host.lines, " "), host.transcript));
    }
    REQUIRE(outcomes.size() == 1);
    return *outcomes.begin();
}

const std::string mainLoop = R"(define constant(1, gravity)
script, main, begin
  variable(speed, scale)
  scale := 10
  while (true) do (
    speed += gravity * scale
    say(speed)
    wait
  )
end)";

} // namespace

TEST_CASE("a waiting loop takes an edited constant or line, and keeps its variables") {
    CHECK(playWith(mainLoop, {{"(1, gravity", "(7, gravity"}}) == "10 20 | 90 160");
    CHECK(playWith(mainLoop, {{"say(speed)", "say(0 -- speed)"}}) == "10 20 | -30 -40");
    CHECK(playWith(mainLoop, {{"wait", "wait(2) # Slower."}}) == "10 20 | 30");
    CHECK(playWith(mainLoop, {{"wait", "if (speed) then (wait, say(1))"}}) == "10 20 | 1 30 1 40");
    CHECK(playWith(mainLoop, {{"(speed, scale)", "(count, Scale, SPEED)"},
                              {"say(speed)", "say(speed + (count += 1))"}}) == "10 20 | 31 42");
    CHECK(playWith(mainLoop, {{"    wait\n", ""}, {"    speed +=", "    wait\n    speed +="}}) == "10 20 | 30 40");
}

TEST_CASE("a script goes on from its own wait when others are added") {
    const std::string scene = "script, main, begin\nsay(1)\nwait\nsay(2)\nwait\nsay(3)\nwait\nsay(4)\nend";
    CHECK(playWith(scene, {{"say(1)", "say(0)\nwait\nsay(1)"}}) == "1 2 | 3 4");
    CHECK(playWith(scene, {{"say(3)", "say(5)\nsay(3)\nwait\nsay(6)"}}) == "1 2 | 5 3 6");
    CHECK(playWith(scene, {{"say(1)\nwait\n", ""}, {"say(4)", "say(8)"}}) == "1 2 | 3 8");
}

TEST_CASE("callers, subscripts, counted loops and half-evaluated expressions are carried over") {
    const std::string text = R"(script, main, begin
  variable(i, last, total)
  subscript, pause, n, begin
    total += n
    wait
    return(total)
  end
  last := 3
  for (i, 1, last) do (say(i * 100 + outer(i) + pause(i)))
  say(-1)
end
script, outer, n, begin, return(n), end)";
    CHECK(playWith(text, {{"(i, last", "(extra, i, last"}, {"return(total)", "return(total * 2)"}}) ==
          "102 | 208 315 -1");
    CHECK(playWith("script, main, begin, variable(i, n), n := 2, for (i, 1, n * 2) do (for (i, i, n) do (say(i), "
                   "wait), say(9)), end",
                   {{"say(9)", "say(8)"}}) == "1 2 | 8 8");
    CHECK(playWith(text, {{"1, last)", "1, 2)"}}) == "102 | 205 -1");
    CHECK(playWith("script, main, begin, variable(i, n), for (i, 1, 3) do (say(i), wait), say(9), end",
                   {{"1, 3", "1, n"}}) == "1 2 | 3 9");
}

TEST_CASE("globals, strings, arrays, literals and spawned scripts outlast an edit") {
    const std::string text = R"(global variable(5, score)
script, count, step, begin, while (true) do (score += step, wait), end
script, main, begin
  variable(list, worker)
  list := array of(4), $1 = "kept", worker := spawn script(@count, 2)
  wait(2)
  say(score + list[0]), trace(1), stop script(worker)
  wait
  say(score)
end)";
    CHECK(playWith(text, {{"(5, score", "(6, score"}, {"kept", "new"}, {"step, begin", "step, bonus = 1, begin"}}) ==
          "| 8 kept 4");
}

TEST_CASE("an edit that strands a script is refused, and the old code runs on") {
    CHECK(playWith(mainLoop, {{"wait", "exit"}}) ==
          "10 20 (8: the running script 'main' cannot go on from here: the edit has removed this call, or left it "
          "unclear which one it is now) 30 40");
    CHECK(playWith(mainLoop, {{"main", "other"}}).contains("removed or renamed it) 30 40"));
    CHECK(playWith(mainLoop, {{"while (true)", "for (scale, 1, speed)"}}).contains("has not begun) 30 40"));
    CHECK(playWith(mainLoop, {{"wait", "say(speed * 2 + wait)"}}).contains("half evaluated) 30 40"));
    CHECK(playWith(mainLoop, {{"define", "define script(5, say, 1, 0)\ndefine"}}).contains("to 5) 30 40"));
}

TEST_CASE("the variables of every call of a waiting script can be read and set") {
    Machine machine =
        start(programOf("script, main, begin, down(2), end\n"
                        "script, down, n, begin, if (n) then (down(n -- 1)) else (wait), trace value(n), end"));
    Recorder host;
    tick(machine, host);
    const Inspector inspector(machine);
    const std::vector<Frame> frames = inspector.frames(*inspector.fibres().at(0));
    REQUIRE(frames.size() == 4);
    CHECK(frames[3].script->name == "main");
    CHECK(*frames[2].locals.at(0).value == 2);
    *frames[1].locals.at(0).value = 7;
    tick(machine, host);
    CHECK(host.lines == std::vector<std::string>{"n = 0", "n = 7", "n = 2"});
}

TEST_CASE("typed statements are compiled with the text that a program was made from") {
    const CompileOptions options{.main = "main.hss", .watches = "twice(1)"};
    const auto program =
        compile(MemoryFiles({{"main.hss", "include, more.hss\ninclude, more.hss\nglobal variable(1, g)"},
                             {"more.hss", "script, twice, n, begin, return(2 * n), end"}}),
                options, coreBuiltins())
            .program;
    const Compilation typed = compileTyped(*program, options, "g := 4, twice(g + x)", std::array{std::string("x")});
    REQUIRE(messagesOf(typed).empty());
    CHECK(typed.program->watches == program->watches);
    Recorder host;
    CHECK(Machine(typed.program).evaluate(host, typed.program->scripts.back().id, std::array{1}) == 10);
    CHECK(!compileTyped(*program, options, "1), script, other, (").program);
    CHECK(!compileTyped(*program, options, "twice(").program);
}
