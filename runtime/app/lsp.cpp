// `scurry lsp`: tells the language server how games are laid out.
#include "lang/editor/server.hpp"
#include "lang/text/logged_files.hpp"
#include "runtime/app/game_folders.hpp"
#include "runtime/app/subcommands.hpp"
#include "runtime/content/load_assets.hpp"
#include "runtime/game/first_script.hpp"
#include "runtime/platform/folder_watcher.hpp"

#include <iostream>

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

// Assets are too large to read again after each key.
std::string stampOf(const fs::path& file) {
    std::error_code missing;
    return fmt::format("{} {}", fs::last_write_time(file, missing).time_since_epoch().count(),
                       fs::file_size(file, missing));
}

// A buffer that has never been saved has no folder.
std::vector<fs::path> homesOf(const fs::path& game, const fs::path& loneScript) {
    if (std::error_code missing; !fs::is_directory(game.empty() ? loneScript.parent_path() : game, missing))
        return {};
    return {game.empty() ? homeOf(loneScript) : game};
}

editor::Layout layoutOf(const Files& files, const std::vector<fs::path>& homes, const std::string& loneScript) {
    const LoadedAssets loaded = loadAssets(files, {.loneScript = loneScript});
    const Settings& settings = loaded.assets->settings;
    editor::Layout layout{.bounds = FolderFiles("", homes),
                          .main = settings.mainScript.empty() ? "" : files.displayName(settings.mainScript),
                          .diagnostics = loaded.diagnostics};
    for (const std::string& test : loaded.testFiles)
        layout.tests.push_back(files.displayName(test));
    for (const auto& [kind, names] : loaded.names.all())
        for (const auto& [key, entry] : names.byKey) {
            layout.constants.push_back({kind + ':' + entry.name, entry.id});
            layout.constantPlaces[kind + ':' + key] = entry.place;
        }
    for (const auto& [key, place] : loaded.scriptUses)
        layout.scriptUses.push_back({loaded.assets->scriptNames.at(key), place});
    if (settings.scripts.newGame == 0)
        layout.startNames.assign(usualFirstScripts.begin(), usualFirstScripts.end());
    return layout;
}

class GameEngine final : public editor::Engine {
public:
    using Engine::Engine;

    std::string gameAround(const std::string& file) const override {
        for (fs::path folder = file; folder.has_relative_path();) {
            folder = folder.parent_path();
            if (isSurelyGame(folder))
                return folder.string();
        }
        // A game of nothing but maps may still have tests.
        const fs::path folder = fs::path(file).parent_path();
        return folder.filename() == "tests" && !FolderFiles(folder.parent_path()).list("maps").empty()
                   ? folder.parent_path().string()
                   : "";
    }

    std::shared_ptr<const editor::Layout> layout(const std::string& game, const std::string& loneScript) override {
        // An imported game has thousands of files, too many to check after each key unless one has been touched.
        if (watcher && !watcher->wait(std::chrono::milliseconds(0))->empty())
            checked.clear();
        std::unique_ptr<Loaded>& known = games[game + loneScript];
        if (checked.contains(known.get()))
            return known->layout;
        if (!known || known->files.haveChanged())
            known = std::make_unique<Loaded>(game, loneScript);
        if (wasWatched(game, known->files.log().folders()))
            checked.insert(known.get());
        return known->layout;
    }

private:
    // Starts watching the folders. False if one is new, since what happened before must be caught by checking once
    // more, or if the system's watches are used up, as editors often leave them.
    bool wasWatched(const fs::path& game, const auto& folders) {
        try {
            if (!watcher)
                watcher.emplace();
            return std::ranges::count_if(folders, [&](const auto& folder) { return watcher->watch(game / folder); }) ==
                   0;
        } catch (const std::runtime_error&) {
            return false;
        }
    }

    struct Loaded {
        Loaded(const fs::path& game, const std::string& loneScript)
            : homes(homesOf(game, loneScript)), folder(game, homes),
              files(folder, [game](const std::string& path) { return stampOf(game / path); }),
              layout(std::make_shared<editor::Layout>(layoutOf(files, homes, loneScript))) {}

        std::vector<fs::path> homes;
        FolderFiles folder;
        LoggedFiles files;
        std::shared_ptr<const editor::Layout> layout;
    };

    std::map<std::string, std::unique_ptr<Loaded>> games;
    std::set<const Loaded*> checked;
    std::optional<FolderWatcher> watcher;
};

} // namespace

int serveLanguage(const std::shared_ptr<const Builtins>& builtins) {
    // Gives std::cin a buffer of its own, so that it can tell whether a message is waiting.
    std::ios::sync_with_stdio(false);
    const FolderFiles disk("");
    GameEngine engine(disk, builtins);
    return editor::serve(std::cin, std::cout, engine);
}

} // namespace scurry
