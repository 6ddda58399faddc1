#include "runtime/app/reload/rebuilder.hpp"

#include "runtime/platform/guards.hpp"

#include <utility>

namespace scurry {
namespace {

std::string textOf(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += formatDiagnostic(diagnostic);
    return text;
}

} // namespace

Rebuilder::Rebuilder(std::shared_ptr<LoggedFolder> logged, LoadOptions options,
                     std::shared_ptr<const Builtins> builtins, const GameLoader& loader)
    : folder(std::move(logged)), options(std::move(options)), builtins(std::move(builtins)),
      withAssets(std::make_unique<GameLoader>(loader)), assets(*folder, folder->files.takeLog()) {}

void Rebuilder::noteFirstLoad(const std::vector<Diagnostic>& diagnostics) {
    scripts = takeScriptDependencies();
    report = textOf(diagnostics);
}

// The compiler lists folders only to find a missing file in other letter case, and those can be as busy as /tmp.
Dependencies Rebuilder::takeScriptDependencies() {
    FileLog log = folder->files.takeLog();
    log.listings.clear();
    return {*folder, std::move(log)};
}

std::optional<ReloadOutcome> Rebuilder::rebuild(const std::set<std::filesystem::path>& touched) {
    const auto isOutdated = [&](const Dependencies& stage) {
        return std::ranges::any_of(touched, [&](const auto& path) { return stage.isOutdatedBy(path); });
    };
    const bool assetsAreOutdated = isOutdated(assets);
    if (!assetsAreOutdated && !isOutdated(scripts))
        return std::nullopt;

    const Deadline deadline = Deadline::forLoading();
    ReloadOutcome outcome;
    const auto replace = [&](Dependencies& stage, Dependencies next) {
        std::ranges::copy(next.differencesFrom(stage), std::back_inserter(outcome.files));
        stage = std::move(next);
    };
    std::unique_ptr<const GameLoader> fresh;
    if (assetsAreOutdated) {
        fresh = std::make_unique<GameLoader>(folder->files, options, builtins);
        replace(assets, {*folder, folder->files.takeLog()});
    }
    GameLoader loader = fresh ? *fresh : *withAssets;
    outcome.game = loader.load();
    outcome.diagnostics = loader.takeDiagnostics();
    replace(scripts, takeScriptDependencies());

    // A file has appeared that no reader wants.
    if (std::string last = std::exchange(report, textOf(outcome.diagnostics)); outcome.files.empty() && last == report)
        return std::nullopt;
    if (fresh)
        withAssets = std::move(fresh);
    std::ranges::stable_sort(outcome.diagnostics, {}, &Diagnostic::severity);
    outcome.kind = outcome.game ? ReloadOutcome::Kind::Applied : ReloadOutcome::Kind::Faulty;
    return outcome;
}

bool Rebuilder::mayInclude(const std::filesystem::path& path) const {
    return assets.mayInclude(path) || scripts.mayInclude(path);
}

std::set<std::filesystem::path> Rebuilder::folders() const {
    std::set<std::filesystem::path> all = assets.folders();
    all.insert(scripts.folders().begin(), scripts.folders().end());
    return all;
}

} // namespace scurry
