// Runs each file under scripts/, in every tier, against the expectations in its comments. docs/testing.md lists them.
#include "lang/text/text.hpp"
#include "tests/lang/harness.hpp"
#include "tests/support/catch.hpp"

#include <sstream>

using namespace scurry;
using namespace scurry::test;

namespace {

struct Expected {
    int line;
    std::string kind;
    std::string text;
};

struct Expectations {
    std::vector<std::string> output;
    std::vector<Expected> diagnostics;
    bool strict = false;
};

Expectations readExpectations(const std::string& source) {
    Expectations expected;
    std::istringstream lines(source);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        expected.strict |= line == "# strict";
        for (const std::string kind : {"expect", "error", "warning", "run-time error"}) {
            const std::size_t at = line.find("# " + kind + ":");
            if (at == std::string::npos)
                continue;
            const std::string text = line.substr(std::min(line.size(), at + kind.size() + 4));
            kind == "expect" ? expected.output.push_back(text) : expected.diagnostics.push_back({number, kind, text});
        }
    }
    return expected;
}

// Each diagnostic must be expected on its line, and each expectation met. Text may match a note as well.
void checkDiagnostics(std::vector<Expected> expected, const std::vector<Diagnostic>& compiled,
                      const std::vector<Diagnostic>& raised) {
    for (const std::vector<Diagnostic>* diagnostics : {&compiled, &raised})
        for (Diagnostic diagnostic : *diagnostics) {
            const std::string kind = diagnostics == &raised                   ? "run-time error"
                                     : diagnostic.severity == Severity::Error ? "error"
                                                                              : "warning";
            // The quoted line holds the expectation itself.
            diagnostic.place.lineText.clear();
            for (Diagnostic::Note& note : diagnostic.notes)
                note.place.lineText.clear();
            const std::string text = formatDiagnostic(diagnostic);
            const auto match = std::ranges::find_if(expected, [&](const Expected& one) {
                return one.line == diagnostic.place.line && one.kind == kind && text.contains(one.text);
            });
            if (match == expected.end())
                FAIL_CHECK("unexpected " << kind << ": " << text);
            else
                expected.erase(match);
        }
    for (const Expected& missing : expected)
        FAIL_CHECK("no " << missing.kind << " on line " << missing.line << " says: " << missing.text);
}

void checkScript(const Files& files, const std::string& path) {
    constexpr int mostTicks = 1000;
    INFO(files.displayName(path));
    const Expectations expected = readExpectations(decodeText(files.read(path)));
    REQUIRE(expected.output.size() + expected.diagnostics.size() > 0);
    const Compilation compilation = compile(files, {.main = path, .strict = expected.strict}, coreBuiltins());
    for (const Tier& tier : tiers()) {
        INFO("in " << tier.name);
        Recorder host;
        if (compilation.program) {
            Machine machine = start(compilation.program, tier.accelerator);
            for (int ticks = 0; ticks < mostTicks && !machine.idle(); ++ticks)
                tick(machine, host);
            CHECK(machine.idle());
        }
        CHECK(host.lines == expected.output);
        checkDiagnostics(expected.diagnostics, compilation.diagnostics, host.errors);
        if (!compilation.program)
            return;
    }
}

} // namespace

TEST_CASE("scripts do what their comments expect") {
    const FolderFiles files(SCURRY_SOURCE_DIR "/tests/lang/scripts");
    int count = 0;
    for (const std::string& folder : files.list(""))
        for (const std::string& name : files.list(folder))
            if (name.ends_with(".hss")) {
                checkScript(files, folder + name);
                ++count;
            }
    CHECK(count > 0);
}
