// A rename either leaves every program meaning what it did, or is refused with the reason.
#include "lang/editor/features.hpp"
#include "lang/editor/includers.hpp"
#include "lang/text/text.hpp"

#include <fmt/ranges.h>

namespace scurry::editor {
namespace {

std::string shortly(const Place& place) {
    return fileNameOf(place.file) + (place.line > 0 ? fmt::format(":{}", place.line) : "");
}

std::string shortly(const Analysis& program, const Token& token) {
    return shortly(program.survey.sources().place(token.span));
}

const Token& renamableName(const Cursor& cursor) {
    const Token* name = cursor.name();
    if (name == nullptr)
        throw Refusal("there is no name here to rename");
    const Analysis& analysis = *cursor.analysis;
    const Meaning meaning = analysis.survey.meaningOf(*name);
    if (meaning.declaration != nullptr)
        return *name;
    const std::string_view spelling = analysis.spelling(*name);
    if (const Place* asset = assetPlace(analysis, meaning, spelling); asset != nullptr && !asset->file.empty())
        throw Refusal(fmt::format("`{}` gets its name from {}, so rename it there", spelling, shortly(*asset)));
    throw Refusal(fmt::format("`{}` is {}, so it cannot be renamed", spelling,
                              meaning.is(Meaning::Kind::Unknown) ? "not declared" : "built in"));
}

// Gives the name without the blanks around it.
std::string validName(const std::string& text) {
    const Fragment fragment(text);
    const std::vector<Token>& tokens = fragment.tokens.list;
    std::string name(tokens.size() == 1 ? fragment.sources.text(tokens[0].span) : "");
    if (name.empty() || nameKey(name) != nameKey(text) || name.starts_with('@') ||
        (!tokens[0].is(TokenKind::Name) && tokens[0].keyword == Keyword::None))
        throw Refusal(fmt::format("`{}` is not a name", text));
    if (name.find_last_of("-:&|") == name.size() - 1)
        throw Refusal(fmt::format("a name that ends in `{}` would join the operator after it", name.back()));
    return name;
}

bool isWithin(const Program& program, int script, int outer) {
    while (script >= 0 && script != outer)
        script = program.scripts[script].parent;
    return script == outer;
}

void refuseClashes(const Analysis& program, const Token& declaration, const std::string& name) {
    const compiler::Survey& survey = program.survey;
    const int scope = survey.scriptAt(declaration);
    const auto refuse = [&](const Meaning& other) {
        throw Refusal(other.declaration == nullptr
                          ? fmt::format("`{}` is a built-in name", name)
                          : fmt::format("`{}` is already declared at {}", name, shortly(program, *other.declaration)));
    };
    if (const Meaning other = survey.meaningIn(scope, name); !other.is(Meaning::Kind::Unknown))
        refuse(other);
    for (const Token* token : survey.spellingsOf(name))
        if (const Meaning other = survey.meaningOf(*token);
            other.declaration == token && isWithin(survey.unit().program, survey.scriptAt(*token), scope))
            refuse(other);
}

// The other files are not the server's to edit: Tiled or another buffer may hold newer text.
void refuseIfNamedElsewhere(const Analysis& program, const Token& declaration, const std::string& name) {
    const compiler::Survey& survey = program.survey;
    const std::string_view key = survey.keyOf(declaration);
    const std::string_view spelling = program.spelling(declaration);
    if (key == "assertfailure" || key == "assertexpressionstring")
        throw Refusal(fmt::format("`assert` finds `{}` by its name", spelling));
    if (!survey.meaningOf(declaration).is(Meaning::Kind::Script) || survey.scriptAt(declaration) >= 0)
        return;

    std::set<std::string> places;
    for (const Layout::ScriptUse& use : program.layout->scriptUses)
        if (nameKey(use.name) == key)
            places.insert(shortly(use.place));
    if (!places.empty())
        throw Refusal(fmt::format("`{}` is also named at {}. Write `{}` there and save, then rename it here", spelling,
                                  fmt::join(places, ", "), name));

    const std::vector<std::string>& starts = program.layout->startNames;
    const auto start = std::ranges::find_if(
        starts, [&](const std::string& usual) { return survey.meaningIn(-1, usual).is(Meaning::Kind::Script); });
    if (start == starts.end())
        return;
    const bool takesOver =
        std::any_of(starts.begin(), start, [&](auto& usual) { return nameKey(usual) == nameKey(name); });
    if (takesOver != (nameKey(*start) == key))
        throw Refusal(fmt::format("the game starts with `{}` because of its name, and this would change that", *start));
}

// A use may lie in text that could not be read as names.
void refuseIfObscured(const Analysis& program, const Token& declaration) {
    const compiler::Survey& survey = program.survey;
    for (const Token& token : survey.tokens.list)
        if (token.is(TokenKind::Broken) && nameKey(program.spelling(token)).contains(survey.keyOf(declaration)) &&
            isWithin(survey.unit().program, survey.scriptAt(token), survey.scriptAt(declaration)))
            throw Refusal(fmt::format("the error at {} may hide a use of this name", shortly(program, token)));
}

} // namespace

Renamable prepareRename(const Cursor& cursor) {
    const Analysis& analysis = *cursor.analysis;
    const Token& name = renamableName(cursor);
    return {Locator(analysis.survey.sources())(nameSpan(analysis, name)).range,
            std::string(analysis.spelling(*analysis.survey.meaningOf(name).declaration))};
}

Renaming rename(Workspace& workspace, const Cursor& cursor, const std::string& newName) {
    const Token& old = renamableName(cursor);
    const std::string_view key = cursor.analysis->survey.keyOf(old);
    const compiler::Survey& home = cursor.analysis->survey;
    const bool isLocal = home.scriptAt(*home.meaningOf(old).declaration) >= 0;
    Renaming result{.name = validName(newName)};
    forEachUser(workspace, cursor, old, [&](const Analysis& program) {
        if (!program.survey.isWhole && !isLocal)
            throw Refusal("an error, such as a missing include, hides some scripts that may use this name");
        Locator locate(program.survey.sources());
        for (const Token* use : usesOf(cursor, old, program)) {
            result.places.insert(locate(nameSpan(program, *use)));
            if (program.survey.meaningOf(*use).declaration != use || nameKey(result.name) == key)
                continue;
            refuseClashes(program, *use, result.name);
            refuseIfNamedElsewhere(program, *use, result.name);
            refuseIfObscured(program, *use);
        }
    });
    return result;
}

} // namespace scurry::editor
