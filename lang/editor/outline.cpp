// The declarations of a file, or of a whole game.
#include "lang/editor/features.hpp"
#include "lang/text/text.hpp"

namespace scurry::editor {
namespace {

class Outliner {
public:
    explicit Outliner(const Analysis& analysis) : analysis(analysis), locate(analysis.survey.sources()) {}

    Declared entry(const Meaning& meaning) {
        const std::string_view name = analysis.spelling(*meaning.declaration);
        Declared declared{std::string(name), describe(analysis, meaning, name).value_or(Description()),
                          locate(meaning.declaration->span)};
        declared.whole = declared.location.range;
        return declared;
    }

    std::vector<Declared> entries(const std::vector<Meaning>& scope, const Sources::File& file) {
        std::vector<Declared> all;
        for (const Meaning& meaning : scope) {
            if (!isIn(*meaning.declaration, file))
                continue;
            Declared& declared = all.emplace_back(entry(meaning));
            if (!meaning.is(Meaning::Kind::Script))
                continue;
            const compiler::ScriptUnit& script = analysis.survey.unit().scripts[meaning.value];
            declared.children = entries(script.scope, file);
            if (isIn(script.name[-1], file))
                declared.whole.start = locate(script.name[-1].span).range.start;
            if (isIn(*script.open->closer(), file))
                declared.whole.end = locate(script.open->closer()->span).range.end;
        }
        std::ranges::sort(all, {}, &Declared::whole);
        return all;
    }

private:
    bool isIn(const Token& token, const Sources::File& file) const {
        return &analysis.survey.sources().fileAt(token.span.offset) == &file;
    }

    const Analysis& analysis;
    Locator locate;
};

} // namespace

std::vector<Declared> outline(const Analysis& analysis, const Sources::File& file) {
    return Outliner(analysis).entries(analysis.survey.topLevel, file);
}

std::vector<Declared> findDeclared(Workspace& workspace, std::string_view query) {
    const std::string wanted = nameKey(query);
    std::vector<Declared> found;
    std::set<Root> searched;
    std::set<Location> seen;
    for (const auto& [path, buffer] : workspace.documents.open) {
        const auto analysis = workspace.homeOf(path);
        if (!searched.insert(analysis->root).second)
            continue;
        Outliner outliner(*analysis);
        for (const Meaning& meaning : analysis->survey.topLevel)
            if (hasInOrder(analysis->survey.keyOf(*meaning.declaration), wanted))
                if (Declared declared = outliner.entry(meaning); seen.insert(declared.location).second)
                    found.push_back(std::move(declared));
    }
    return found;
}

} // namespace scurry::editor
