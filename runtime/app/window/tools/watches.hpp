// Expressions whose values are shown over the game. Evaluating them leaves the game as it was.
#pragma once

#include "runtime/app/window/cover.hpp"
#include "runtime/game/evaluation.hpp"

namespace scurry {

class Player;

class Watches {
public:
    // Starts with those of --watch.
    explicit Watches(const Game& game);

    // Adds nothing if it does not compile, and gives the errors.
    std::vector<Diagnostic> add(const std::string& text, const Player& player);

    // With no text, removes them all. Returns whether there was any such watch.
    bool remove(std::string_view text);

    void draw(Cover& cover, Rect room, Player& player);

private:
    struct Watch {
        std::string text;
        std::shared_ptr<const Game> game; // That it was compiled for.
        std::unique_ptr<Expression> expression;
        bool tooSlow = false;
    };

    static std::pair<std::string, Pixel> valueOf(Watch& watch, Player& player);

    std::vector<Watch> watches;
};

} // namespace scurry
