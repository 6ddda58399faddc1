// Plays a game that may be damaged, with no window, no files and no output.
#pragma once

#include "runtime/game/player.hpp"
#include "runtime/render/canvas.hpp"

namespace scurry::fuzz {

using FileContents = std::map<std::string, std::string>;

const std::shared_ptr<const Builtins>& allCommands();

// All of a game's files apart from its tests.
FileContents contentsOf(const Files& files);

// Those of a folder in tests/games. Null if there is no such game.
const FileContents* testGame(const std::string& name);

// Aborts on the standard library's exceptions, which are reported like any other though each shows a missing check.
void examine(const Diagnostic& diagnostic);

// The game with more scripts added to it, or null if it has errors.
std::shared_ptr<const Game> loadGame(FileContents files, const std::string& moreScripts);

class Trial final : public Player {
public:
    Trial(std::shared_ptr<const Game> game, PlayerOptions options);

    void print(std::string_view line) override { transcript.emplace_back(line); }
    bool report(const Diagnostic& error) override;

    // Starts a script between ticks, as a test would be, and gives its handle. Those that were waiting run too.
    Value drive(Value script, std::span<const Value> arguments);

    void draw();

    // Aborts if the save is refused. The loaded game takes over when the next tick ends.
    void saveAndLoad();

    std::vector<std::string> transcript;
    int errorCount = 0;

private:
    Canvas canvas;
};

// Options under which nothing depends on the time of day.
PlayerOptions trialOptions();

} // namespace scurry::fuzz
