// Applies the author's edits to the run, and shows what stands in the way of the latest.
#pragma once

#include "runtime/app/reload/reloader.hpp"
#include "runtime/app/window/tools/notices.hpp"

namespace scurry {

class Player;
class RunThrough;

class Reloads {
public:
    Reloads(RunThrough& run, GameSource& source, Notices& notices);

    // Looks for an edit, also in the middle of a tick. Returns whether there is news to show.
    bool poll();

    // Whether a sound edit has come in that `apply` has yet to try.
    bool hasEdit() const { return !editedFiles.empty(); }

    // The rest are for between ticks. This moves the game onto the newest sound files, if a rewind or an edit has left
    // it behind them. Returns whether it moved.
    bool apply();

    void replayFromStart();

    // Whether the game in play is older than the files.
    bool isBehind() const;

    void draw(Cover& cover, Rect& room) const;

private:
    std::shared_ptr<const Game> newest() const;

    RunThrough& run;
    const Player* const watchedPlayer; // A game that a launcher starts has other files.
    Notices& notices;
    Reloader reloader;
    std::shared_ptr<const Game> waiting; // Sound, but not yet in play.
    std::vector<std::string> editedFiles;
    std::vector<Diagnostic> faults;    // In the files as they are now.
    std::vector<Diagnostic> obstacles; // To moving the game onto the newest sound files.
};

} // namespace scurry
