#include "runtime/content/load_assets.hpp"

#include "runtime/content/audio/audio_files.hpp"
#include "runtime/content/graphics/load_graphics.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/content/settings_reader.hpp"
#include "runtime/content/slips.hpp"
#include "runtime/content/tiled/maps.hpp"
#include "runtime/content/ui/ui_loader.hpp"
#include "runtime/content/walkers/walker_content.hpp"

namespace scurry {
namespace {

void startOnMap(Loader& loader, const std::string& path) {
    Start& start = loader.assets.settings.start;
    start = {.map = loadMapFile(loader, path), .direction = start.direction, .party = start.party};
}

void readEverything(Loader& loader, const AssetOptions& options) {
    Settings& settings = loader.assets.settings;
    settings.title = options.name;
    settings.mainScript = options.loneScript;
    loadSettings(loader);
    loadGraphics(loader);
    const AudioFiles audio = declareAudio(loader);
    loadMaps(loader);
    if (!options.map.empty())
        startOnMap(loader, options.map);
    if (loader.assets.maps.entries().empty())
        addBlankMap(loader);
    loadUi(loader);
    loadWalkers(loader);
    loadCollections(loader);
    loadAudio(loader, audio);
}

void keepFirstFew(std::vector<Diagnostic>& diagnostics) {
    constexpr int mostErrors = 100;
    constexpr int mostWarnings = 1000;
    int errors = 0;
    int warnings = 0;
    std::erase_if(diagnostics, [&](const Diagnostic& one) {
        return one.severity == Severity::Error ? ++errors > mostErrors : ++warnings > mostWarnings;
    });
    if (errors > mostErrors)
        diagnostics.push_back({.message = "there are " + std::to_string(errors - mostErrors) + " more errors"});
}

LoadedAssets loadWith(const Files& files, const AssetOptions& options, std::optional<AssetNames> forecast) {
    const auto assets = std::make_shared<Assets>();
    Loader loader(files, *assets, options.loneScript.empty());
    if (forecast)
        loader.forecast = *forecast;
    readEverything(loader, options);
    if (!forecast && loader.guessedWrong()) {
        *assets = {};
        return loadWith(files, options, std::move(loader.names));
    }

    reportSlips(loader);
    loader.finish();
    keepFirstFew(loader.diagnostics);
    std::vector<std::string> tests = loader.isFolder ? loader.list("tests", {".hss"}) : std::vector{options.loneScript};
    return {assets, std::move(loader.names), std::move(loader.scriptUses), std::move(tests),
            std::move(loader.diagnostics)};
}

} // namespace

LoadedAssets loadAssets(const Files& files, const AssetOptions& options) {
    return loadWith(files, options, std::nullopt);
}

} // namespace scurry
