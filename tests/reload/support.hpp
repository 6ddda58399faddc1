#pragma once

#include "runtime/app/command_line.hpp"
#include "runtime/game/evaluation.hpp"
#include "runtime/game/player.hpp"
#include "runtime/game/save_format.hpp"
#include "runtime/render/render.hpp"
#include "tests/support/catch.hpp"

namespace scurry {

inline const std::shared_ptr<const Builtins>& commands() {
    static const auto builtins = std::make_shared<const Builtins>(allCommands());
    return builtins;
}

inline std::string textOf(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += formatDiagnostic(diagnostic);
    return text;
}

inline std::string sourceFile(const std::string& path) {
    return FolderFiles(SCURRY_SOURCE_DIR).read(path);
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t place = text.find(from);
    INFO(from);
    REQUIRE(place != std::string::npos);
    return text.replace(place, from.size(), to);
}

// A player that keeps its errors, and takes HamsterSpeak.
class Playing : public Player {
public:
    explicit Playing(std::shared_ptr<const Game> game, PlayerOptions options = {})
        : Player(std::move(game), std::move(options)) {}

    bool report(const Diagnostic& error) override {
        errors += formatDiagnostic(error);
        return true;
    }

    void play(int ticks, std::initializer_list<int> keys = {}) {
        InputSample input;
        input.holdOnly(std::vector(keys));
        for (int i = 0; i < ticks; ++i, input.forgetEvents())
            tick(input);
    }

    Value operator()(std::string_view statements) {
        const Evaluation result = perform(*game, state, *this, statements);
        INFO(textOf(result.errors));
        REQUIRE(result.errors.empty());
        return result.value;
    }

    Canvas picture() const {
        Canvas canvas;
        render(state.world, canvas);
        return canvas;
    }

    // The world must be fit to draw, and to pass the checks that a saved game does.
    void requireSound() const {
        picture();
        World loaded = emptyWorld(game->assets, *commands());
        SavedMemory memory;
        decodeSave(encodeSave(state.world, state.machine.save()), loaded, memory);
        REQUIRE_NOTHROW(restoreWorld(loaded));
    }

    std::string errors;
};

} // namespace scurry
