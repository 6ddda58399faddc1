// A name may hold blanks, so the partial name is found by the lexer, and matched here and not by the editor.
#include "lang/editor/features.hpp"
#include "lang/editor/includers.hpp"
#include "lang/text/text.hpp"

namespace scurry::editor {
namespace {

// A game has thousands of names. The editor asks again after each key, so it never needs more than a screenful.
constexpr std::size_t mostItems = 100;

struct Candidate {
    auto rank() const { return std::tuple(match, group, key.size(), std::string_view(key)); }

    std::string_view spelling;
    std::string key;
    int match = 0;
    int group = 0;
};

// Lower is better: the same, a start, a part, an abbreviation.
std::optional<int> matchOf(std::string_view key, std::string_view typed) {
    if (const std::size_t at = key.find(typed); at != std::string_view::npos)
        return key == typed ? 0 : at == 0 ? 1 : 2;
    return key.starts_with(typed[0]) && hasInOrder(key, typed) ? std::optional(3) : std::nullopt;
}

class Completer {
public:
    explicit Completer(const Cursor& cursor)
        : cursor(cursor), analysis(*cursor.analysis), survey(analysis.survey), unit(survey.unit()),
          script(cursor.script()) {}

    Completions run() {
        const Sources& sources = survey.sources();
        const std::uint32_t lineStart =
            cursor.file->offset + cursor.file->lineStarts[sources.lineAt(cursor.offset) - 1];
        const std::string_view line = sources.text({lineStart, cursor.offset - lineStart});
        const Fragment before{std::string(line)};
        const Token last = before.tokens.list.empty() ? Token() : before.tokens.list.back();
        if (line.find('#', last.span.end()) != std::string_view::npos || last.is(TokenKind::Broken))
            return {};
        if (nameKey(line).starts_with("include,"))
            return line.contains('"') ? Completions() : completePath(lineStart, before, line);

        const bool isWord = last.is(TokenKind::Name) || last.keyword != Keyword::None;
        const bool atComma = line.find(',', last.span.end()) != std::string_view::npos;
        if (last.is(TokenKind::Number) && !atComma)
            return {};
        return completeName(isWord && !atComma ? lineStart + last.span.offset : cursor.offset);
    }

private:
    Completions rangesFrom(std::uint32_t start, std::uint32_t end) const {
        Locator locate(survey.sources());
        return {std::string(survey.sources().text({start, cursor.offset - start})),
                locate({start, cursor.offset - start}).range, locate({start, end - start}).range};
    }

    Completions completePath(std::uint32_t lineStart, const Fragment& before, std::string_view line) const {
        const std::size_t pathStart = before.includes.empty() ? line.size() : before.includes[0].second.offset;
        const std::string_view written = line.substr(pathStart);
        const std::size_t folderLength = written.find_last_of("/\\") + 1;
        std::string folder(written.substr(0, folderLength));
        std::ranges::replace(folder, '\\', '/');
        const auto start = static_cast<std::uint32_t>(lineStart + pathStart + folderLength);
        std::uint32_t end = cursor.offset;
        for (const Include& include : survey.tokens.includes)
            if (include.path.offset <= start && include.path.end() >= end)
                end = include.path.end();
        Completions result = rangesFrom(start, end);

        const std::string& main = analysis.root.game.empty() ? analysis.root.file : analysis.layout->main;
        std::set<std::string> names;
        for (const std::string& base : {folderOf(main), folderOf(cursor.file->name)})
            for (const std::string& name : analysis.files.list(base + '/' + folder))
                if (!name.starts_with('.') && (name.ends_with('/') || hasScriptExtension(name)) &&
                    foldCase(name).starts_with(foldCase(result.typed)) && names.size() < mostItems &&
                    base + '/' + folder + name != cursor.file->name && names.insert(name).second)
                    result.items.push_back({name, {.kind = NameKind::File}});
        return result;
    }

    Completions completeName(std::uint32_t start) {
        const Token* token = cursor.tokenBefore();
        const bool isInName = token != nullptr && token->is(TokenKind::Name) && token->span.offset == start;
        if (isInName && survey.meaningOf(*token).declaration == token)
            return {};
        const std::uint32_t end = isInName ? std::max(token->span.end(), cursor.offset) : cursor.offset;
        isReference = start < cursor.offset && survey.sources().text({start, 1}) == "@";
        isOutside = script < 0 && !isInBrackets(token);
        Completions result = rangesFrom(start + (isReference ? 1 : 0), end);

        typed = nameKey(result.typed);
        gather();
        std::ranges::sort(candidates, {}, &Candidate::rank);
        std::set<std::string_view> offered;
        for (const Candidate& candidate : candidates) {
            const Meaning meaning = survey.meaningIn(script, candidate.key);
            if (fits(meaning) && offered.insert(candidate.key).second)
                if (auto description = describe(analysis, meaning, candidate.spelling))
                    result.items.push_back({std::string(candidate.spelling), std::move(*description)});
            if (result.items.size() == mostItems)
                break;
        }
        return result;
    }

    bool isInBrackets(const Token* before) const {
        for (const Token* token = survey.tokens.list.data(); before != nullptr && token <= before; ++token)
            if (token->is(TokenKind::Open) && (token = token->closer()) > before)
                return true;
        return false;
    }

    void consider(std::string_view spelling, int group) {
        std::string key = nameKey(spelling);
        if (const std::optional<int> match = matchOf(key, typed))
            candidates.push_back({spelling, std::move(key), *match, group});
    }

    // What is nearer to hand comes first.
    void gather() {
        for (int outer = script; outer >= 0; outer = unit.program.scripts[outer].parent)
            for (const Meaning& local : unit.scripts[outer].scope)
                consider(analysis.spelling(*local.declaration), 0);
        for (const Meaning& declared : survey.topLevel)
            consider(analysis.spelling(*declared.declaration), 1);
        for (const KeywordName& word : keywordNames())
            consider(word.spelling, 2);
        for (const std::string_view spelling : unit.names.builtInSpellings())
            consider(spelling, spelling.contains(':') ? 4 : 3);
    }

    bool fits(const Meaning& meaning) const {
        const auto keyword = meaning.is(Meaning::Kind::Keyword) ? static_cast<Keyword>(meaning.value) : Keyword::None;
        const bool isTopLevelWord =
            startsDeclaration(keyword) || keyword == Keyword::Include || meaning.is(Meaning::Kind::Trigger);
        if (isReference)
            return (meaning.is(Meaning::Kind::Script) && unit.program.scripts[meaning.value].parent < 0) ||
                   (meaning.is(Meaning::Kind::Variable) && unit.variables[meaning.value].script < 0);
        if (keyword == Keyword::Begin || keyword == Keyword::End)
            return true;
        if (isOutside || isTopLevelWord)
            return isOutside && isTopLevelWord;
        if (meaning.is(Meaning::Kind::Command))
            return unit.names.commands[meaning.value].builtin != nullptr;
        return keyword != Keyword::Reserved;
    }

    const Cursor& cursor;
    const Analysis& analysis;
    const compiler::Survey& survey;
    const compiler::Unit& unit;
    const int script;
    bool isReference = false;
    bool isOutside = false; // Of every declaration.
    std::string typed;
    std::vector<Candidate> candidates;
};

} // namespace

bool hasInOrder(std::string_view text, std::string_view part) {
    for (const char c : text)
        part.remove_prefix(part.starts_with(c) ? 1 : 0);
    return part.empty();
}

Completions complete(const Cursor& cursor) {
    return Completer(cursor).run();
}

} // namespace scurry::editor
