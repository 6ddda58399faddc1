// Turns what the command line says of a game into its files, and those into a Game.
#pragma once

#include "runtime/app/subcommands.hpp"
#include "runtime/game/player.hpp"

#include <filesystem>

namespace scurry {

std::vector<std::string> bundledGames();
std::optional<std::filesystem::path> findBundledGame(const std::string& name);

class GameSource {
public:
    // Throws std::runtime_error if there is no such game or file.
    GameSource(const GameArguments& arguments, std::shared_ptr<const Builtins> builtins);

    // Shows the errors and warnings, and gives null if there are errors. See GameLoader::load.
    std::shared_ptr<const Game> load(const std::string& testFile = {});

    bool isBundled() const;

    const std::filesystem::path path; // Of the folder or the lone script.
    const bool isFolder;
    const FolderFiles files;
    GameLoader loader;
};

// Errors go to stderr and saves stay in memory.
PlayerOptions playerOptions(const PlayArguments& arguments);

} // namespace scurry
