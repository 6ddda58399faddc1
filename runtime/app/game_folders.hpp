// Which folders are games, for playing and editing alike.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace scurry {

// Whether it has a game.toml or a main script, which nothing but a game has.
bool isSurelyGame(const std::filesystem::path& folder);

// Whether it can be played, which maps or tests are enough for.
bool isGameFolder(const std::filesystem::path& folder);

// The folder that a file which is named on its own may read. A file in one of a game's folders brings the whole game
// with it, since a map needs its tilesets. The file's folder must exist.
std::filesystem::path homeOf(const std::filesystem::path& file);

std::vector<std::string> bundledGames();
std::optional<std::filesystem::path> findBundledGame(const std::string& name);
bool isBundledGame(const std::filesystem::path& folder);

} // namespace scurry
