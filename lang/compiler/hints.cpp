// Blanks separate nothing in HamsterSpeak, so much that looks like an expression is read as one unknown name.
#include "lang/compiler/parser.hpp"
#include "lang/text/text.hpp"

namespace scurry::compiler {
namespace {

struct Trap {
    std::string_view written;
    std::string_view advice;
};

constexpr Trap infixTraps[] = {
    {"-", "subtraction is written `--`"},
    {"%", "the remainder is written `a, mod, b`"},
    {"&", "write `&&` for logic, or `a, and, b` for bits"},
    {"|", "write `||` for logic, or `a, or, b` for bits"},
    {"mod", "an operator that is a word needs commas: `a, mod, b`"},
    {"xor", "an operator that is a word needs commas: `a, xor, b`"},
    {"and", "write `&&` for logic, or `a, and, b` for bits"},
    {"or", "write `||` for logic, or `a, or, b` for bits"},
};

bool isValue(Unit& unit, std::string_view key) {
    return !key.empty() && (key.find_first_not_of("0123456789") == std::string_view::npos ||
                            !unit.names[key].is(Meaning::Kind::Unknown));
}

// Whether it is one value, or two with the operator between them.
bool isValues(Unit& unit, std::string_view key, std::string_view between) {
    return isValue(unit, key) || isValue(unit, key.substr(0, key.find(between)));
}

std::string explainTrap(Unit& unit, const Token& token, std::string_view key) {
    constexpr std::size_t longestExplained = 200;
    if (key.size() > longestExplained)
        return {};
    if (key.ends_with('!') && (&token)[1].is(TokenKind::Equals))
        return "`!` is part of a name; \"not equal\" is written `<>`";
    if (key.ends_with(';'))
        return "`;` is part of a name; statements end at a comma or the end of the line";
    if (key.ends_with('-') && isValue(unit, key.substr(0, key.size() - 1)))
        return "`-` is part of a name; subtraction is written `--`";
    if (key.ends_with("begin") && isValue(unit, key.substr(0, key.size() - 5)))
        return "`begin` needs a comma before it";
    for (const std::string_view prefix : {"!", "not"})
        if (key.starts_with(prefix) && isValue(unit, key.substr(prefix.size())))
            return "negation is written `not(...)`, with brackets";
    for (const Trap& trap : infixTraps)
        for (std::size_t at = key.find(trap.written, 1); at != std::string_view::npos;
             at = key.find(trap.written, at + 1))
            if (isValue(unit, key.substr(0, at)) && isValues(unit, key.substr(at + trap.written.size()), trap.written))
                return fmt::format("this is read as one name; {}", trap.advice);
    for (const std::string_view word : {"if", "while", "return", "variable", "wait"})
        if (unit.spelling(token).starts_with(std::string(word) + ' ') &&
            (word == "if" || word == "while" || isValue(unit, key.substr(word.size()))))
            return fmt::format("`{0}` needs brackets: {0}(...)", word);
    return {};
}

} // namespace

std::string explainStrayToken(const Unit& unit, const Token& token) {
    const std::string_view before = unit.spelling((&token)[-1]);
    const std::string_view sign = unit.spelling(token);
    if (token.is(TokenKind::EndOfInput))
        return {};
    const std::string_view after = unit.spelling((&token)[1]);
    if ((sign == "/" && (before == "/" || after == "/" || after == "*")) || (sign == "*" && before == "/"))
        return "comments start with #";
    if ((sign == "+" && (before == "+" || after == "+")) || (sign == "--" && (&token)[1].is(TokenKind::Close)))
        return "to count, write `a += 1` or `a -= 1`";
    if (sign != "=")
        return {};
    if (before == "*" || before == "/")
        return fmt::format("there is no `{0}=`; write `a := a {0} b`", before);
    if (before.ends_with('!'))
        return "\"not equal\" is written `<>`";
    if (after.starts_with('\'') || after.starts_with("“") || after.starts_with("‘"))
        return "a string goes in straight double quotes";
    return (&token)[1].is(TokenKind::String) ? "a string is stored with `$`, as in $1=\"text\""
                                             : "write `:=` to assign, or `==` to compare";
}

std::string explainUnknownName(Unit& unit, const Token& token) {
    std::string_view key = unit.tokens.symbols[token.value].key;
    const bool isReference = key.starts_with('@');
    key.remove_prefix(isReference ? 1 : 0);
    if (std::string trap = explainTrap(unit, token, key); !trap.empty())
        return trap;
    if (const auto closest = unit.names.closest(key))
        return fmt::format("did you mean `{}{}`?", isReference ? "@" : "", *closest);
    if ((&token)[-1].is(TokenKind::Open) && (&token)[-3].keyword == Keyword::Script &&
        (&token)[-1].keyword == Keyword::None)
        return "this bracket is the script's body; parameters go before it: `script, name, a, b, begin`";
    if (unit.spelling((&token)[1]) == ":=")
        return fmt::format("declare it with variable({})", unit.spelling(token));
    return {};
}

std::string explainExtraValue(const Unit& unit, std::span<Node* const> values) {
    const bool looksSubtracted = values.size() > 1 && unit.program.sources.text(values[1]->span).starts_with('-');
    return looksSubtracted ? "subtraction is written `--`" : "";
}

} // namespace scurry::compiler
