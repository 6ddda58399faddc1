// Each subcommand of `scurry` and its options. They return the exit status, and may throw std::runtime_error to fail
// with a message. Only command_line.cpp knows how options are spelt, since CLI11 is slow to compile.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace scurry {

class Builtins;

namespace exitStatus {
constexpr int success = 0;
constexpr int faultyGame = 1;
constexpr int wrongUsage = 2;
} // namespace exitStatus

struct GameArguments {
    std::string game;
    std::vector<std::string> includes;
    std::string map;
    std::string script;
    std::string watches;
    bool strict = false;
    bool optimise = true; // See LoadOptions.
};

struct ImportArguments {
    std::string game;
    std::string folder;
    std::string scripts;
};

struct PlayArguments {
    std::optional<std::uint64_t> seed;
    double timeLimit = 10; // In seconds.
    bool interpret = false;
    bool compileAll = false;
};

struct RunArguments {
    GameArguments source;
    PlayArguments play;
    bool headless = false;
    std::optional<std::int64_t> ticks;
    std::string input;
    std::string record;
    std::string replay;
    std::optional<std::string> profile; // Empty for the usual file.
    std::string screenshot;
    std::string saves;
    int scale = 0;
    bool fast = false;
    bool release = false;
};

struct TestArguments {
    GameArguments source;
    PlayArguments play;
    std::vector<std::string> filters;
    std::int64_t ticks = 100'000;
    std::string junit;
    bool update = false;
};

struct NewArguments {
    std::string folder;
    std::string style = "platformer";
    bool native = false;
};

struct ExportArguments {
    std::string game;
    std::string output;
};

int newGame(const NewArguments& arguments);
int exportGame(const ExportArguments& arguments, const std::shared_ptr<const Builtins>& builtins);
int runGame(const RunArguments& arguments, const std::shared_ptr<const Builtins>& builtins);
int importGame(const ImportArguments& arguments, const std::shared_ptr<const Builtins>& builtins);
int checkGame(const GameArguments& arguments, const std::shared_ptr<const Builtins>& builtins);
int testGame(const TestArguments& arguments, const std::shared_ptr<const Builtins>& builtins);
int disassembleGame(const GameArguments& arguments, const std::shared_ptr<const Builtins>& builtins);
int serveLanguage(const std::shared_ptr<const Builtins>& builtins);
int serveDebugger(const std::shared_ptr<const Builtins>& builtins);
int listBuiltins(const std::string& word, bool markdown, const Builtins& builtins);

} // namespace scurry
