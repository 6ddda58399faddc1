#include "lang/editor/reporter.hpp"

#include <utility>

namespace scurry::editor {

bool Reporter::refresh(const std::shared_ptr<const Analysis>& analysis) {
    Report& report = reports[analysis->root];
    if (report.source.lock() == analysis)
        return false;
    report = {analysis, analysis->diagnostics()};
    return true;
}

void Reporter::update(const std::function<bool()>& isWanted) {
    if (const std::string path = std::exchange(edited, {}); workspace.documents.open.contains(path)) {
        refresh(workspace.homeOf(path));
        publishChanges(path);
    }

    std::set<Root> current;
    const auto report = [&](const std::shared_ptr<const Analysis>& analysis) {
        current.insert(analysis->root);
        if (refresh(analysis))
            publishChanges({});
    };
    for (const auto& [path, buffer] : workspace.documents.open) {
        if (isWanted())
            return;
        const auto home = workspace.homeOf(path);
        report(home);
        if (!home->root.game.empty())
            report(workspace.analysisOf({home->root.game, ""}));
    }
    if (std::erase_if(reports, [&](const auto& entry) { return !current.contains(entry.first); }) > 0)
        publishChanges({});
}

void Reporter::publishChanges(const std::string& always) {
    struct File {
        std::set<std::string> texts;
        std::vector<Diagnostic> diagnostics;
    };
    std::map<std::string, File> files;
    for (const auto& [path, texts] : shown)
        files[path];
    if (!always.empty())
        files[always];
    // Two programs may read one file, and say the same of it.
    for (const auto& [root, report] : reports)
        for (const Diagnostic& one : report.diagnostics)
            if (File& file = files[one.place.file]; file.texts.insert(formatDiagnostic(one)).second)
                file.diagnostics.push_back(one);

    for (auto& [path, file] : files)
        if (!path.empty() && (shown[path] != file.texts || path == always)) {
            publish(path, file.diagnostics);
            shown[path] = std::move(file.texts);
        }
    std::erase_if(shown, [](const auto& entry) { return entry.second.empty(); });
}

} // namespace scurry::editor
