#include "lang/editor/workspace.hpp"

#include "lang/editor/includers.hpp"

namespace scurry::editor {

void Workspace::doubt() {
    trusted.clear();
    layouts.clear();
}

void Workspace::forget() {
    searches.clear();
    std::erase_if(homes, [&](const auto& home) { return !documents.open.contains(home.first); });
    std::erase_if(analyses, [&](const auto& kept) {
        return std::ranges::none_of(homes, [&](const auto& home) {
            return home.second == kept.first || Root{home.second.game, ""} == kept.first;
        });
    });
}

std::shared_ptr<const Layout> Workspace::layoutOf(const Root& root) {
    const Root owner{root.game, root.game.empty() ? root.file : ""};
    std::shared_ptr<const Layout>& layout = layouts[owner];
    if (!layout)
        layout = engine.layout(owner.game, owner.file);
    return layout;
}

std::shared_ptr<const Analysis> Workspace::analysisOf(const Root& root) {
    std::shared_ptr<const Analysis>& analysis = analyses[root];
    if (!analysis || (!trusted.contains(root) && (analysis->layout != layoutOf(root) || analysis->isOutOfDate()))) {
        analysis.reset();
        analysis = std::make_shared<Analysis>(root, layoutOf(root), documents, engine.builtins);
    }
    trusted.insert(root);
    return analysis;
}

// A game may have a hundred files of tests, so those that nobody has open are not kept.
std::shared_ptr<const Analysis> Workspace::glanceAt(const Root& root) {
    return analyses.contains(root) ? analysisOf(root)
                                   : std::make_shared<Analysis>(root, layoutOf(root), documents, engine.builtins);
}

std::vector<Root> Workspace::likelyReadersOf(const std::string& path) {
    std::vector<Root> roots;
    const auto addGame = [&](const std::string& game) {
        if (std::ranges::contains(roots, game, &Root::game))
            return;
        roots.push_back({game, ""});
        for (const std::string& test : layoutOf({game, ""})->tests)
            roots.push_back({game, test});
    };
    if (const std::string game = engine.gameAround(path); !game.empty())
        addGame(game);
    else
        for (const std::string& includer : likelyIncluders(documents, path))
            if (const std::string itsGame = engine.gameAround(includer); !itsGame.empty())
                addGame(itsGame);
            else
                roots.push_back({"", includer});
    return roots;
}

Root Workspace::homeRootOf(const std::string& path) {
    Root own{engine.gameAround(path), path};
    if (Root game{own.game, ""}; !own.game.empty()) {
        if (std::ranges::contains(layoutOf(game)->tests, path))
            return own;
        if (analysisOf(game)->find(path) != nullptr)
            return game;
    }

    // Of the programs of open files, the largest, since a file that was opened alone may be part of another.
    std::shared_ptr<const Analysis> largest;
    for (const auto& [other, root] : homes) {
        if (root.file == path || !documents.open.contains(other))
            continue;
        const auto analysis = analysisOf(root);
        if (analysis->find(path) != nullptr &&
            (!largest || analysis->survey.sources().size() > largest->survey.sources().size()))
            largest = analysis;
    }
    if (largest)
        return largest->root;

    const auto [search, isNew] = searches.try_emplace(path);
    if (isNew)
        for (const Root& root : likelyReadersOf(path))
            if (!search->second && glanceAt(root)->find(path) != nullptr)
                search->second = root;
    const std::optional<Root>& found = search->second;
    return found && analysisOf(*found)->find(path) != nullptr ? *found : own;
}

std::shared_ptr<const Analysis> Workspace::homeOf(const std::string& path) {
    return analysisOf(homes.insert_or_assign(path, homeRootOf(path)).first->second);
}

Cursor Workspace::cursorAt(const std::string& path, Position position) {
    Cursor cursor{homeOf(path)};
    cursor.file = cursor.analysis->find(path);
    if (cursor.file == nullptr)
        throw Refusal(fmt::format("cannot read '{}'", path));
    cursor.offset = cursor.file->offset + static_cast<std::uint32_t>(offsetIn(cursor.file->text, position));
    return cursor;
}

void Workspace::forEachReaderOf(const std::string& path, const std::function<void(const Analysis&)>& visit) {
    const std::vector<Root> likely = likelyReadersOf(path);
    std::set<Root> roots(likely.begin(), likely.end());
    roots.insert(homeOf(path)->root);
    for (const auto& [other, root] : homes)
        roots.insert(root);
    for (const Root& root : roots)
        if (const auto analysis = glanceAt(root); analysis->find(path) != nullptr)
            visit(*analysis);
}

} // namespace scurry::editor
