// Turns what the command line says of a game into its files, and those into a Game.
#pragma once

#include "runtime/app/subcommands.hpp"
#include "runtime/game/player.hpp"

#include <filesystem>

namespace scurry {

struct LoggedFolder;
class Rebuilder;

// Whether a Reloader is to follow the game's files.
enum class Watching { Off, On };

class GameSource {
public:
    // Throws std::runtime_error if there is no such game or file.
    GameSource(const GameArguments& arguments, std::shared_ptr<const Builtins> builtins,
               Watching watching = Watching::Off);

    // Shows the errors and warnings, and gives null if there are errors. See GameLoader::load.
    std::shared_ptr<const Game> load(const std::string& testFile = {});

    // The same, but it hands them over instead.
    std::shared_ptr<const Game> load(std::vector<Diagnostic>& diagnostics, const std::string& testFile = {});

    bool isBundled() const;
    bool isLoneScript() const;

    // What tells this game's saves from others', if it has no id. An archive's is the same wherever it is moved.
    std::string identity() const;

    const std::filesystem::path path; // Of the folder, the archive or the lone script.
    const bool isFolder;
    const std::unique_ptr<const Files> ownedFiles;
    const Files& files = *ownedFiles;
    const std::shared_ptr<LoggedFolder> logged; // What `loader` reads through, if the files are watched.
    GameLoader loader;
    std::shared_ptr<Rebuilder> rebuilder; // For a Reloader to take.
};

} // namespace scurry
