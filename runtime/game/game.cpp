#include "runtime/game/game.hpp"

#include "lang/text/text.hpp"
#include "runtime/game/first_script.hpp"

#include <utility>

#include <fmt/format.h>

namespace scurry {

GameLoader::GameLoader(const Files& files, LoadOptions options, std::shared_ptr<const Builtins> builtins)
    : files(files), options(std::move(options)), builtins(std::move(builtins)),
      loaded(loadAssets(files, this->options.assets)), diagnostics(loaded.diagnostics) {}

CompileOptions GameLoader::compileOptions(const std::string& testFile) const {
    CompileOptions request{.before = options.includes,
                           .main = loaded.assets->settings.mainScript,
                           .watches = options.watches,
                           .strict = options.strict,
                           .optimise = options.optimise};
    if (!testFile.empty() && testFile != request.main)
        request.after.push_back(testFile);
    for (const auto& [kind, names] : loaded.names.all())
        for (const auto& [key, entry] : names.byKey)
            request.constants.push_back({kind + ':' + entry.name, entry.id});
    return request;
}

std::shared_ptr<const Game> GameLoader::load(const std::string& testFile) {
    const std::size_t earlier = diagnostics.size();
    CompileOptions request = compileOptions(testFile);
    const Compilation compilation = compile(files, request, builtins);
    // The assets of a broken file have no constants, and each use of one would be another error.
    const bool assetsAreBroken = hasErrors(loaded.diagnostics);
    std::ranges::copy_if(compilation.diagnostics, std::back_inserter(diagnostics), [&](const Diagnostic& one) {
        return !assetsAreBroken || !one.message.starts_with("unknown name") || !one.message.contains(':');
    });
    if (!compilation.program)
        return nullptr;

    checkScriptUses(*compilation.program);
    const int firstScript = chooseFirstScript(*compilation.program, !testFile.empty());
    if (assetsAreBroken || hasErrors(std::span(diagnostics).subspan(earlier)))
        return nullptr;
    return std::make_shared<const Game>(Game{loaded.assets, compilation.program, firstScript, std::move(request)});
}

std::vector<Diagnostic> GameLoader::takeDiagnostics() {
    std::erase_if(diagnostics, [&](const Diagnostic& one) { return !reported.insert(formatDiagnostic(one)).second; });
    return std::exchange(diagnostics, {});
}

void GameLoader::noSuchScript(const Program& program, const std::string& name, const Place& place) {
    Diagnostic& error =
        diagnostics.emplace_back(Diagnostic{Severity::Error, place, fmt::format("there is no script '{}'", name)});
    if (diagnostics.size() > mostSuggestions)
        return;
    std::vector<std::string_view> names;
    for (const Script& script : program.scripts)
        if (script.id != 0)
            names.push_back(script.name);
    if (const auto closest = closestName(name, names))
        error.notes.push_back({{}, fmt::format("did you mean '{}'?", *closest)});
}

void GameLoader::checkScriptUses(const Program& program) {
    for (const auto& [key, place] : loaded.scriptUses)
        if (const std::string& name = loaded.assets->scriptNames.at(key); !program.findScript(name))
            noSuchScript(program, name, place);
}

int GameLoader::chooseFirstScript(const Program& program, bool testing) {
    const Settings& settings = loaded.assets->settings;
    if (!options.script.empty()) {
        if (const Script* chosen = program.findScript(options.script))
            return chosen->id;
        noSuchScript(program, options.script, {files.displayName(settings.mainScript)});
        return 0;
    }
    if (settings.scripts.newGame != 0)
        return settings.scripts.newGame;
    for (const std::string_view name : usualFirstScripts)
        if (const Script* usual = program.findScript(name))
            return usual->id;

    // In a file of tests, the first plotscript is a test.
    const auto first = std::ranges::find(program.scripts, true, &Script::plotscript);
    return options.assets.loneScript.empty() || testing || first == program.scripts.end() ? 0 : first->id;
}

} // namespace scurry
