#pragma once

#include "runtime/game/player.hpp"
#include "tests/support/catch.hpp"

namespace scurry {

// A game with no scripts of its own, on which a test can run any command.
class RunningGame {
public:
    explicit RunningGame(std::map<std::string, std::string> files = {}) : files(std::move(files)) {
        player.emplace(load("0"));
        world().suspended.player = true;
    }

    World& world() { return player->state.world; }
    void tick(const InputSample& sample = {}) { player->tick(sample); }

    int evaluate(const std::string& expression) {
        const auto asking = load(expression);
        Machine machine(asking->program);
        player->world = &world();
        return machine.evaluate(*player, asking->firstScript);
    }

private:
    std::shared_ptr<const Game> load(const std::string& expression) {
        files["scripts/main.hss"] = "plotscript, main, begin\nreturn(" + expression + ")\nend\n";
        const MemoryFiles folder(files);
        GameLoader loader(folder, {.script = "main"}, builtins);
        auto game = loader.load();
        for (const Diagnostic& fault : loader.takeDiagnostics())
            FAIL(formatDiagnostic(fault));
        return game;
    }

    std::map<std::string, std::string> files;
    std::shared_ptr<const Builtins> builtins = [] {
        auto all = std::make_shared<Builtins>();
        addEngineCommands(*all);
        return all;
    }();
    std::optional<Player> player;
};

} // namespace scurry
