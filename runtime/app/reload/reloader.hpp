// Live reload. A thread of its own waits for a game's files to be saved and loads them, so a frame pays only for
// asking.
#pragma once

#include "runtime/game/game.hpp"

#include <functional>

namespace scurry {

class GameSource;

struct ReloadOutcome {
    enum class Kind {
        Applied,       // The game runs on the new files.
        Faulty,        // They have errors, and the old game runs on.
        NotCarriedOver // They are sound, but the game in play cannot move onto them, and runs on as it was.
    };

    Kind kind = Kind::Applied;
    std::vector<std::string> files;      // Those that changed, by their paths in the game.
    std::vector<Diagnostic> diagnostics; // The errors, or what could not be carried over. Any warnings come last.
    std::shared_ptr<const Game> game;    // Null if it is faulty.
};

class Reloader {
public:
    // Moves the game in play onto another, or else says why not and changes nothing.
    using Adopt = std::function<std::vector<Diagnostic>(std::shared_ptr<const Game>)>;

    // Takes over from a source that was opened with Watching::On and has been loaded, and does not refer to it again.
    // For any other, and for an archive or a .rpg, nothing ever changes.
    explicit Reloader(GameSource& source);
    ~Reloader();

    // Call between ticks. Gives nothing unless a file that the game reads has changed. Each outcome replaces the last.
    std::optional<ReloadOutcome> poll(const Adopt& adopt);

    // The same at any time, for a caller that will adopt the game later.
    std::optional<ReloadOutcome> take();

private:
    class Worker;

    std::unique_ptr<Worker> worker;
};

} // namespace scurry
