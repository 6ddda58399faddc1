// Plays one test: a script that runs between the ticks of a fresh game and works its controls.
#pragma once

#include "runtime/game/player.hpp"
#include "runtime/render/canvas.hpp"

#include <filesystem>

namespace scurry {

struct TestOptions {
    PlayerOptions player;
    std::int64_t tickLimit = 0;
    std::filesystem::path screenshots; // The folder of those that `compare screenshot` compares with.
    bool updateScreenshots = false;
    std::filesystem::path home; // Screenshots must be inside this folder, with links followed.
};

class TestPlayer final : public Player {
public:
    TestPlayer(std::shared_ptr<const Game> game, const Script& test, TestOptions options);

    // Gives the failures.
    std::vector<Diagnostic> run();

    bool report(const Diagnostic& error) override;

    void expectError(std::string part);
    const Canvas& draw();

    // Throws if the screen differs from the picture of that name.
    void compareScreenshot(const std::string& name);

    InputSample input;
    std::int64_t ticksPlayed = 0;

private:
    void addFailure(std::string message);

    const Script& test;
    TestOptions options;
    std::vector<Diagnostic> failures;
    std::optional<std::string> expectedError;
    Canvas canvas;
};

// The commands that work only in a test.
void addTestCommands(Builtins& builtins);

} // namespace scurry
