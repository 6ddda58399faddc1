// A game as its files describe it: assets and compiled scripts. Nothing changes it, so any number of players share one.
#pragma once

#include "lang/compiler/compiler.hpp"
#include "runtime/content/load_assets.hpp"

#include <set>

namespace scurry {

struct Game {
    std::shared_ptr<const Assets> assets;
    std::shared_ptr<const Program> program;
    int firstScript = 0; // The Trigger::script that a new game starts with.
    CompileOptions compiledWith;
};

// Paths are those of the Files that the game is read from.
struct LoadOptions {
    AssetOptions assets;
    std::string script; // The name of the script to start with.
    std::vector<std::string> includes;
    std::string watches;
    bool strict = false;
    bool optimise = true;
};

// Reads a game's assets once, to compile its scripts against them, alone or with each file of tests.
class GameLoader {
public:
    GameLoader(const Files& files, LoadOptions options, std::shared_ptr<const Builtins> builtins);

    // Null if there are errors. With `testFile`, that is compiled after the game's own scripts.
    std::shared_ptr<const Game> load(const std::string& testFile = {});

    // The files that may hold tests: those in a game's tests folder, or the lone script itself.
    const std::vector<std::string>& testFiles() const { return loaded.testFiles; }

    // What was found since this was last called. Nothing is reported twice.
    std::vector<Diagnostic> takeDiagnostics();

private:
    CompileOptions compileOptions(const std::string& testFile) const;
    int chooseFirstScript(const Program& program, bool testing);
    void checkScriptUses(const Program& program);
    void noSuchScript(const Program& program, const std::string& name, const Place& place);

    const Files& files;
    LoadOptions options;
    std::shared_ptr<const Builtins> builtins;
    LoadedAssets loaded;
    std::vector<Diagnostic> diagnostics;
    std::set<std::string> reported;
};

// Adds all of the engine's commands.
void addEngineCommands(Builtins& builtins);

} // namespace scurry
