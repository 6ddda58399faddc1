// Reads all of a game's files apart from its scripts.
#pragma once

#include "lang/text/files.hpp"
#include "runtime/content/names.hpp"
#include "runtime/world/assets.hpp"

namespace scurry {

struct AssetOptions {
    std::string name;       // The title, unless game.toml gives one.
    std::string loneScript; // If there is one, the files are not a game folder.
    std::string map;        // A Tiled map to start on.
};

struct LoadedAssets {
    std::shared_ptr<const Assets> assets;
    AssetNames names;
    std::vector<std::pair<int, Place>> scriptUses; // Keys of Assets::scriptNames.
    std::vector<std::string> testFiles;            // Those in the tests folder, or the lone script itself.
    std::vector<Diagnostic> diagnostics;
};

LoadedAssets loadAssets(const Files& files, const AssetOptions& options);

} // namespace scurry
