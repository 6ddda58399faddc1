// Where a name is declared, and where it is used.
#include "lang/editor/features.hpp"
#include "lang/text/text.hpp"

namespace scurry::editor {
namespace {

// Tells a declaration from others in any program that reads its file. A built-in name has none.
std::pair<std::string_view, std::uint32_t> identityOf(const Analysis& analysis, const Token& name) {
    const Token* declaration = analysis.survey.meaningOf(name).declaration;
    if (declaration == nullptr)
        return {};
    const Sources::File& file = analysis.survey.sources().fileAt(declaration->span.offset);
    return {file.name, declaration->span.offset - file.offset};
}

} // namespace

Span nameSpan(const Analysis& analysis, const Token& token) {
    const std::string_view spelling = analysis.spelling(token);
    const auto skipped = static_cast<std::uint32_t>(std::min(spelling.find_first_not_of("@ \t"), spelling.size()));
    return {token.span.offset + skipped, token.span.length - skipped};
}

std::optional<Location> definition(const Cursor& cursor) {
    const Analysis& analysis = *cursor.analysis;
    for (const Include& include : analysis.survey.tokens.includes)
        if (include.path.offset <= cursor.offset && cursor.offset <= include.path.end())
            return Location{include.file};
    const Token* name = cursor.name();
    if (name == nullptr)
        return std::nullopt;
    const Meaning meaning = analysis.survey.meaningOf(*name);
    if (meaning.declaration != nullptr)
        return Locator(analysis.survey.sources())(meaning.declaration->span);
    const Place* asset = assetPlace(analysis, meaning, analysis.spelling(*name));
    return asset != nullptr && !asset->file.empty() ? std::optional(locationOf(*asset)) : std::nullopt;
}

std::vector<const Token*> usesOf(const Cursor& cursor, const Token& name, const Analysis& program) {
    const auto identity = identityOf(*cursor.analysis, name);
    std::vector<const Token*> uses = program.survey.spellingsOf(cursor.analysis->survey.keyOf(name));
    std::erase_if(uses, [&](const Token* use) { return identityOf(program, *use) != identity; });
    return uses;
}

void forEachUser(Workspace& workspace, const Cursor& cursor, const Token& name,
                 const std::function<void(const Analysis&)>& visit) {
    const Analysis& home = *cursor.analysis;
    const Meaning meaning = home.survey.meaningOf(name);
    const std::string& first = home.survey.sources().all().front().name;
    workspace.forEachReaderOf(meaning.declaration != nullptr ? std::string(identityOf(home, name).first) : first,
                              visit);
}

std::set<Location> references(Workspace& workspace, const Cursor& cursor, bool withDeclaration) {
    std::set<Location> found;
    const Token* name = cursor.name();
    if (name == nullptr)
        return found;
    forEachUser(workspace, cursor, *name, [&](const Analysis& program) {
        Locator locate(program.survey.sources());
        for (const Token* use : usesOf(cursor, *name, program)) {
            const Meaning meaning = program.survey.meaningOf(*use);
            if (withDeclaration || meaning.declaration != use)
                found.insert(locate(nameSpan(program, *use)));
            if (meaning.declaration != use || program.survey.scriptAt(*use) >= 0)
                continue;
            for (const Layout::ScriptUse& named : program.layout->scriptUses)
                if (meaning.is(Meaning::Kind::Script) && nameKey(named.name) == program.survey.keyOf(*use))
                    found.insert(locationOf(named.place));
        }
    });
    return found;
}

std::vector<Range> usesInFile(const Cursor& cursor) {
    std::vector<Range> ranges;
    const Sources& sources = cursor.analysis->survey.sources();
    Locator locate(sources);
    if (const Token* name = cursor.name(); name != nullptr && name->keyword == Keyword::None)
        for (const Token* use : usesOf(cursor, *name, *cursor.analysis))
            if (&sources.fileAt(use->span.offset) == cursor.file)
                ranges.push_back(locate(nameSpan(*cursor.analysis, *use)).range);
    return ranges;
}

} // namespace scurry::editor
