#include "runtime/app/debug/launch.hpp"

#include "lang/vm/observer.hpp"
#include "runtime/app/debug/effects.hpp"

#include <fmt/format.h>

namespace scurry::debug {

Debuggee launch(const LaunchRequest& request, const std::shared_ptr<const Builtins>& builtins, Client& client,
                const DebuggeeHooks& hooks) {
    if (!request.folder.empty()) {
        std::error_code reason;
        std::filesystem::current_path(request.folder, reason);
        if (reason)
            throw std::runtime_error(fmt::format("cannot work in '{}': {}", request.folder, reason.message()));
    }
    RunArguments arguments = request.run;
    const bool observes = !request.noDebug;
    arguments.source.optimise = !observes;

    Debuggee debuggee{std::make_unique<GameSource>(arguments.source, builtins, Watching::On)};
    std::vector<Diagnostic> diagnostics;
    const std::shared_ptr<const Game> game = debuggee.source->load(diagnostics);
    for (const Diagnostic& diagnostic : diagnostics)
        client.report(diagnostic);
    if (!game) {
        const auto first = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        const std::string text = first == diagnostics.end() ? "the game has errors" : formatDiagnostic(*first);
        throw std::runtime_error(text.substr(0, text.find('\n')));
    }

    const auto adjustPlayer = [&client, hooks, observes](PlayerOptions& options) {
        if (observes)
            options.machine.accelerator = observedCode;
        options.print = hooks.print;
        options.saves = std::make_shared<SavesWrittenOnce>(options.saves, hooks.isNewSave);
        options.log = [&client](const Diagnostic& error) { client.report(error); };
    };
    const auto adjustRun = [hooks, observes](RunOptions& options) {
        options.keepsHistory = observes;
        options.beforeTick = hooks.beforeTick;
    };
    debuggee.run = setUpRun(arguments, *debuggee.source, game, builtins, {adjustPlayer, adjustRun});
    if (!debuggee.run)
        throw std::runtime_error(
            fmt::format("'{}' has errors", arguments.replay.empty() ? arguments.input : arguments.replay));
    debuggee.reloader = std::make_unique<Reloader>(*debuggee.source);
    return debuggee;
}

} // namespace scurry::debug
