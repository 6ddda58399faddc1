#include "runtime/app/game_folders.hpp"

#include "lang/text/files.hpp"
#include "lang/text/text.hpp"
#include "runtime/platform/system.hpp"

#include <algorithm>

namespace scurry {
namespace {

namespace fs = std::filesystem;

// Installed with the program or near it. A custom player has to look where its libraries were built or meant to go.
fs::path bundleFolder() {
    std::error_code unreadable;
    for (const char* place : {"../share/scurry/games", "games", "../games"})
        if (const fs::path folder = programFile().parent_path() / place; fs::is_directory(folder, unreadable))
            return folder.lexically_normal();
    return fs::is_directory(SCURRY_GAMES, unreadable) ? SCURRY_GAMES : SCURRY_INSTALLED_GAMES;
}

} // namespace

bool isSurelyGame(const fs::path& folder) {
    const FolderFiles files(folder);
    return files.find("", "game.toml") || files.find("", "scripts/main.hss");
}

bool isGameFolder(const fs::path& folder) {
    const FolderFiles files(folder);
    const auto isMapFolder = [](const std::string& name) { return foldCase(name) == "maps/"; };
    return isSurelyGame(folder) || std::ranges::any_of(files.list(""), isMapFolder) || !files.list("tests").empty();
}

fs::path homeOf(const fs::path& file) {
    const fs::path folder = fs::canonical(fs::absolute(file).parent_path());
    const fs::path parent = folder.parent_path();
    // Any home folder may have "maps" or "tests" in it, and that must not open it to a script among the downloads.
    const std::string name = foldCase(folder.filename().string());
    const bool isInGame = isSurelyGame(parent) || ((name == "maps" || name == "tests") && isGameFolder(parent));
    return isInGame && !isGameFolder(folder) ? parent : folder;
}

std::vector<std::string> bundledGames() {
    const FolderFiles bundle(bundleFolder());
    std::vector<std::string> names;
    for (const std::string& entry : bundle.list(""))
        if (entry.ends_with('/') && bundle.isFile(entry + "game.toml"))
            names.push_back(entry.substr(0, entry.size() - 1));
    return names;
}

std::optional<fs::path> findBundledGame(const std::string& name) {
    return std::ranges::contains(bundledGames(), name) ? std::optional(bundleFolder() / name) : std::nullopt;
}

bool isBundledGame(const fs::path& folder) {
    std::error_code missing;
    return fs::equivalent(folder / "..", bundleFolder(), missing);
}

} // namespace scurry
