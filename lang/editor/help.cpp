// Hovers, and help with the arguments of a call.
#include "lang/editor/features.hpp"

namespace scurry::editor {
namespace {

// The bracket that is still open after a token, if it comes after `limit`.
const Token* enclosingBracket(const Token* token, const Token* limit) {
    for (int depth = 0; token > limit; --token)
        if (depth += token->is(TokenKind::Close) ? 1 : token->is(TokenKind::Open) ? -1 : 0; depth < 0)
            return token;
    return nullptr;
}

// Commas and line ends only end a word, so next to an operator they do not start an argument.
int argumentAt(const Cursor& cursor, const Token* open, const Token* last) {
    const compiler::Names& names = cursor.analysis->survey.unit().names;
    const auto endsArgument = [&](const Token& token) { return &token > open && names.operatorFor(token) == nullptr; };
    int index = 0;
    for (const Token* token = open + 1; token <= last;
         token = (token->is(TokenKind::Open) ? token->closer() : token) + 1)
        if ((token->afterComma || token->startsLine) && endsArgument(token[-1]) && endsArgument(*token) &&
            token->keyword != Keyword::Begin)
            ++index;
    if (cursor.offset <= last->span.end() || !endsArgument(*last))
        return index;
    const std::string_view gap =
        cursor.analysis->survey.sources().text({last->span.end(), cursor.offset - last->span.end()});
    return index + (gap.find_first_of(",\n") != std::string_view::npos ? 1 : 0);
}

// No name holds a comma or a bracket.
std::vector<std::string> parametersIn(std::string_view signature) {
    std::vector<std::string> parameters;
    for (std::size_t start = signature.find('(') + 1; start + 1 < signature.size();) {
        const std::size_t end = signature.find_first_of(",)", start);
        parameters.emplace_back(signature.substr(start, end - start));
        start = std::min(end, signature.size()) + 2;
    }
    return parameters;
}

std::optional<Description> describe(const Analysis& analysis, const Token& name) {
    return describe(analysis, analysis.survey.meaningOf(name), analysis.spelling(name));
}

} // namespace

std::optional<Hover> hover(const Cursor& cursor) {
    const Token* name = cursor.name();
    const std::optional<Description> description = name != nullptr ? describe(*cursor.analysis, *name) : std::nullopt;
    if (!description)
        return std::nullopt;
    return Hover{*description, Locator(cursor.analysis->survey.sources())(name->span).range};
}

std::optional<CallHelp> helpWithCall(const Cursor& cursor) {
    const int script = cursor.script();
    if (script < 0)
        return std::nullopt;
    const Token* body = cursor.analysis->survey.unit().scripts[script].open;
    const Token* last = cursor.tokenBefore();
    for (const Token* open = enclosingBracket(last, body); open != nullptr; open = enclosingBracket(open - 1, body)) {
        const Token& name = open[-1];
        if (name.keyword == Keyword::Do || name.keyword == Keyword::Then || name.keyword == Keyword::Else)
            break;
        const auto callee = name.is(TokenKind::Name) ? describe(*cursor.analysis, name) : std::nullopt;
        if (!callee || !callee->signature.ends_with(')') || cursor.analysis->survey.unit().names.operatorFor(name))
            continue;
        CallHelp help{*callee, parametersIn(callee->signature), argumentAt(cursor, open, last)};
        if (callee->signature.ends_with("...)"))
            help.active = std::min(help.active, static_cast<int>(help.parameters.size()) - 1);
        return help;
    }
    return std::nullopt;
}

} // namespace scurry::editor
