// Turns an OHRRPGCE game into the files of a game folder.
#pragma once

#include "lang/text/files.hpp"

#include <functional>

namespace scurry {

struct ImportOptions {
    // The main script file, to be used in place of any source in the game.
    std::filesystem::path scripts;

    // The number of parameters of each script that a file and its includes define, by nameKey, or nothing if they do
    // not compile. Triggers of other scripts are left out.
    std::function<std::optional<std::map<std::string, int>>(const Files&, const std::string& main)> scriptsIn;

    // Is told what is about to be converted, and how far along that is.
    std::function<void(std::string_view what, int step, int steps)> progress;
};

struct ImportedGame {
    std::map<std::string, std::string> files; // By path. No path leads out of the folder.
    std::map<std::string, int> leftOut;       // What was not carried over, and how many of each.
    bool lacksSource = false;                 // The game has compiled scripts, but their source is not to be had.
};

// Reads a .rpg file or a .rpgdir folder. Throws std::runtime_error, naming the lump, if it is damaged.
ImportedGame importRpg(const std::filesystem::path& game, const ImportOptions& options);

} // namespace scurry
