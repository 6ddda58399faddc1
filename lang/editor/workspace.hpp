// Finds the program that a file belongs to, and keeps analyses until something that they read has changed.
#pragma once

#include "lang/editor/analysis.hpp"
#include "lang/editor/documents.hpp"

namespace scurry::editor {

// A request that makes sense, but cannot be met. The text is for the author.
struct Refusal : std::runtime_error {
    using runtime_error::runtime_error;
};

class Workspace {
public:
    explicit Workspace(Engine& engine) : documents(engine.disk), engine(engine) {}

    // Time has passed, so each analysis will be checked against its files when it is next wanted.
    void doubt();

    // Files have come, gone or been closed, so what includes what will be found out afresh.
    void forget();

    std::shared_ptr<const Analysis> analysisOf(const Root& root);

    // The program in which a file is checked: its game's, one that includes it, or else its own.
    std::shared_ptr<const Analysis> homeOf(const std::string& path);

    // Throws Refusal if the file cannot be read.
    Cursor cursorAt(const std::string& path, Position position);

    // Visits each known program that reads the file, such as a game alone and with each of its tests.
    void forEachReaderOf(const std::string& path, const std::function<void(const Analysis&)>& visit);

    Documents documents;

private:
    std::shared_ptr<const Layout> layoutOf(const Root& root);
    Root homeRootOf(const std::string& path);
    std::vector<Root> likelyReadersOf(const std::string& path);
    std::shared_ptr<const Analysis> glanceAt(const Root& root);

    Engine& engine;
    std::map<Root, std::shared_ptr<const Analysis>> analyses;
    std::map<std::string, std::optional<Root>> searches; // For a file, the program that was found to include it.
    std::map<std::string, Root> homes;

    // What has been checked since `doubt`.
    std::set<Root> trusted;
    std::map<Root, std::shared_ptr<const Layout>> layouts;
};

} // namespace scurry::editor
