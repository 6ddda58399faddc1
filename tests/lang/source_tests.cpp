// Files as people save them, and programs at the edges of the limits.
#include "lang/syntax/grammar.hpp"
#include "tests/lang/harness.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>
#include <tao/pegtl/contrib/analyze.hpp>

using namespace scurry;
using namespace scurry::test;
using Contents = std::map<std::string, std::string>;

namespace {

// What the program prints, or the compiler's messages.
std::string outcome(Contents contents, AcceleratorFactory accelerator = nullptr) {
    const Compilation compilation = compile(MemoryFiles(std::move(contents)), {.main = "main.hss"}, coreBuiltins());
    if (!compilation.program)
        return messagesOf(compilation);
    Machine machine = start(compilation.program, accelerator);
    Recorder host;
    while (!machine.idle())
        tick(machine, host);
    return fmt::format("{}{}", host.transcript, fmt::join(host.lines, "|"));
}

std::string outcomeOf(const std::string& text, AcceleratorFactory accelerator = nullptr) {
    return outcome({{"main.hss", text}}, accelerator);
}

std::string repeat(std::string_view pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i)
        text += fmt::format(fmt::runtime(pattern), fmt::arg("i", i), fmt::arg("next", i + 1));
    return text;
}

// Takes Latin-1, in which each byte is its code point.
std::string widened(std::string_view latin1, int width, bool bigEndian) {
    std::string bytes = std::string("\xff\xfe\0\0", width);
    for (const char c : latin1)
        bytes += c + std::string(width - 1, '\0');
    for (auto unit = bytes.begin(); bigEndian && unit != bytes.end(); unit += width)
        std::reverse(unit, unit + width);
    return bytes;
}

} // namespace

TEST_CASE("the grammar cannot loop without consuming input") {
    CHECK(tao::pegtl::analyze<grammar::file>() == 0);
}

TEST_CASE("every encoding and line end gives the same program") {
    const std::string latin1 = "script, main, begin\r\n variable(\xc9t\xe9)\r \xe9T\xc9 := 2 # \xe0\n"
                               "trace(\"\xe9\"), trace value(\xe9t\xe9\xa0+ 1), end";
    const std::string utf8 = "script, main, begin\r\n variable(Été)\r éTÉ := 2 # à\n"
                             "trace(\"é\"), trace value(été\u00a0+ 1), end";
    for (const std::string& bytes : {latin1, utf8, "\xef\xbb\xbf" + utf8, latin1 + "\n# \x93windows\x94",
                                     widened(latin1, 2, false), widened(latin1, 2, true), widened(latin1, 4, false)})
        CHECK(outcomeOf(bytes) == "é|été\u00a0+ 1 = 3");
    CHECK(outcomeOf("script, main (variable(é), e\u0301 := 1, trace value(é))") == "é = 1");
    CHECK_THAT(outcomeOf(widened(latin1, 2, false).substr(2)), says("needs a byte order mark"));
    CHECK_THAT(outcomeOf("\r\n\r\rscript, main (É é)"), says("main.hss:4:15: error: unknown name"));
}

TEST_CASE("includes are found as Windows would find them, and read once") {
    CHECK(outcome({{"main.hss", "include, plotscr.hsd\nInclude, LIB\\My Tools.LIB # why\ninclude, \"lib/more.txt\"\n"
                                "script, main (trace value(a + b))"},
                   {"lib/my tools.lib", "include, more.txt\ndefine constant(1, a)"},
                   {"lib/More.TXT", "global variable(2, b)"}}) == "a + b = 1");
    CHECK_THAT(outcome({{"main.hss", "\ninclude, tool.hss"}, {"tools.hss", ""}}),
               says("main.hss:2:10: error: cannot find 'tool.hss'") && says("did you mean 'tools.hss'?"));
    CHECK_THAT(outcome({{"main.hss", "include, a.hss"}, {"A.hss", ""}, {"a.HSS", ""}}), says("could mean"));
    CHECK_THAT(outcome({{"main.hss", "include, a.hss"}, {"a.hss", "include, main.hss"}}), says("includes itself"));
}

TEST_CASE("a loop with a condition in it compiles to the instructions that it needs, beside its lines") {
    const Compilation compilation = compileText("script, main, n, begin\n  variable(i)\n  for (i, 1, 9) do (\n"
                                                "    if (n > i) then (n := n / 3)\n  )\nend\n");
    CHECK(disassemble(*compilation.program) == R"(script main (main.hss:1)
     3 | for (i, 1, 9) do (
             2  Move           i, 1
     4 | if (n > i) then (n := n / 3)
             3  IfLessOrEqual  n, i, -> 5
             4  DivideBy       n, n, 3
     3 | for (i, 1, 9) do (
             5  LoopUp         i, 9, -> 3, 1
             6  Return         0
)");
}

TEST_CASE("large programs compile and run") {
    for (const Tier& tier : tiers()) {
        CHECK(outcomeOf("script, main (variable(x)\n" + repeat("x += 2\n", 50'000) + "trace value(x))",
                        tier.accelerator) == "x = 100000");
        CHECK(outcomeOf("script, main (variable(x, i)\n" + repeat("for (i, 1, 300) do (x += i)\n", 2000) +
                            "trace value(x))",
                        tier.accelerator) == "x = 90300000");
    }
    CHECK(outcomeOf(repeat("script, s{i} (return(1 + s{next}))\n", 30'000) +
                    "script, s30000 (), script, main (trace value(s0))") == "s0 = 30000");
    CHECK(outcomeOf("script, main (variable(x), x := 4999, if (0) then ()" +
                    repeat("else if (x == {i}) then (trace value(x))\n", 5000) + ")") == "x = 4999");
}

TEST_CASE("each limit of the compiler holds from both sides") {
    const auto check = [](auto program, int limit, const std::string& refusal) {
        INFO(refusal);
        CHECK(outcomeOf(program(limit)) == "ok");
        CHECK_THAT(outcomeOf(program(limit + 1)), says(refusal));
    };
    const auto inMain = [](const std::string& body) { return "script, main (" + body + "\ntrace(\"ok\"))\n"; };
    check([&](int n) { return inMain(repeat("do(", n - 1) + repeat(")", n - 1)); }, 1000, "nested more than 1000");
    check([&](int n) { return inMain("variable(x), x := x" + repeat(" * x", n - 2)); }, 1000, "more than 1000 levels");
    check([&](int n) { return inMain(repeat("variable(v{i})", n)); }, 100, "at most 100 variables");
    check([&](int n) { return inMain("") + "script, f" + repeat(", p{i}", n) + "()"; }, 32, "at most 32 parameters");
    check([&](int n) { return inMain(repeat("subscript, s{i} (", n) + repeat(")", n)); }, 4, "at most 4 deep");
    check([&](int n) { return inMain("") + repeat("script, s{i} ()\n", n - 1); }, 32767, "more than 32767 scripts");
    CHECK_THAT(outcomeOf(inMain("variable(x), x := " + repeat("-(", 400) + repeat("$", 100'000))), says("error"));
    std::string operators, chain = "1";
    for (int i = 0; i < 60'000; ++i) {
        operators += fmt::format("{}, o{}, f\n", INT32_MIN + 59'999 - i, i);
        chain += fmt::format(", o{}, 1", i);
    }
    CHECK_THAT(outcomeOf("define operator(" + operators + ")\nscript, f, a, b ()\n" + inMain(chain)),
               says("more than 1000 levels"));
    CHECK_THAT(outcomeOf("include, \"" + repeat("\\\"", 1'000'000)), says("must end with a quote"));
    CHECK_THAT(outcomeOf(inMain(repeat("unknown {i}\n", 200))), says("stopped after 100 errors"));
}
