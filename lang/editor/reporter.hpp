// Keeps the diagnostics that the editor shows in step with the programs of its open files.
#pragma once

#include "lang/editor/workspace.hpp"

namespace scurry::editor {

class Reporter {
public:
    using Publish = std::function<void(const std::string& path, const std::vector<Diagnostic>& diagnostics)>;

    Reporter(Workspace& workspace, Publish publish) : workspace(workspace), publish(std::move(publish)) {}

    // The file's diagnostics come first at the next update, and are published even if they are the same.
    void noteEdit(const std::string& path) { edited = path; }

    // After the edited file, stops as soon as `isWanted` says that a request waits. The next update does the rest.
    void update(const std::function<bool()>& isWanted);

private:
    struct Report {
        std::weak_ptr<const Analysis> source;
        std::vector<Diagnostic> diagnostics;
    };

    bool refresh(const std::shared_ptr<const Analysis>& analysis);
    void publishChanges(const std::string& always);

    Workspace& workspace;
    Publish publish;
    std::string edited;
    std::map<Root, Report> reports;
    std::map<std::string, std::set<std::string>> shown; // For each file, its diagnostics as text.
};

} // namespace scurry::editor
