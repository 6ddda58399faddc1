// Loads a game again after some of its files have changed. If only scripts have, it keeps the assets.
#pragma once

#include "runtime/app/reload/dependencies.hpp"
#include "runtime/app/reload/reloader.hpp"

namespace scurry {

class Rebuilder {
public:
    // `loader` has just read the assets through `folder`. Call `noteFirstLoad` once it has compiled the scripts too.
    Rebuilder(std::shared_ptr<LoggedFolder> folder, LoadOptions options, std::shared_ptr<const Builtins> builtins,
              const GameLoader& loader);
    void noteFirstLoad(const std::vector<Diagnostic>& diagnostics);

    // `touched` has files and folders that may have changed. Nothing if the game is as it was last loaded.
    std::optional<ReloadOutcome> rebuild(const std::set<std::filesystem::path>& touched);

    // As in Dependencies.
    bool includes(const std::filesystem::path& path) const { return assets.includes(path) || scripts.includes(path); }
    bool mayInclude(const std::filesystem::path& path) const;
    std::set<std::filesystem::path> folders() const;

private:
    Dependencies takeScriptDependencies();

    std::shared_ptr<LoggedFolder> folder;
    LoadOptions options;
    std::shared_ptr<const Builtins> builtins;

    std::unique_ptr<const GameLoader> withAssets; // Only copies of it compile, since a loader reports nothing twice.
    Dependencies assets;
    Dependencies scripts;
    std::string report; // The last diagnostics, as text.
};

} // namespace scurry
