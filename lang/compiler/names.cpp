#include "lang/compiler/names.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/standard.hpp"

#include <bit>

namespace scurry::compiler {
namespace {

struct StandardOperator {
    int priority;
    std::string_view token;
    std::string_view function;
};

// A lower priority binds tighter.
// clang-format off
constexpr StandardOperator standardOperators[] = {
    {20, "^", "exponent"},
    {30, "*", "multiply"}, {30, "/", "divide"}, {30, "mod", "modulus"},
    {40, "+", "add"}, {40, "--", "subtract"},
    {50, "==", "equal"}, {50, "<>", "not equal"}, {50, "<", "less than"}, {50, "<<", "less than"},
    {50, ">", "greater than"}, {50, ">>", "greater than"},
    {50, "<=", "less than or equal to"}, {50, ">=", "greater than or equal to"},
    {60, "and", "and"}, {60, "or", "or"}, {60, "xor", "xor"},
    {65, "&&", "log and"},
    {70, "||", "log or"}, {70, "^^", "log xor"},
    {80, ":=", "set variable"}, {80, "+=", "increment"}, {80, "-=", "decrement"},
    {80, "$+", "concatenate strings"}, {80, "$=", "copy string"},
};
// clang-format on

std::string_view describe(Meaning::Kind kind) {
    switch (kind) {
    case Meaning::Kind::Constant: return "a constant";
    case Meaning::Kind::Variable: return "a variable";
    case Meaning::Kind::Script: return "a script";
    case Meaning::Kind::Command: return "a command";
    case Meaning::Kind::Operator: return "an operator";
    default: return "a word of the language";
    }
}

} // namespace

std::string Command::signature() const {
    return builtin != nullptr && builtin->fixedCount() == std::ssize(defaults) ? builtin->signature(name) : "";
}

Names::Names(Symbols& symbols, const Builtins& builtins, std::span<const NamedConstant> constants, Problems& problems)
    : symbols(symbols), builtins(builtins), hostConstants(constants), problems(problems) {
    for (const NamedConstant& constant : constants)
        hostConstantsByKey[nameKey(constant.name)] = constant.value;
    for (const StandardOperator& standard : standardOperators)
        defineOperator(symbols.intern(standard.token), {standard.priority, builtIn(standard.function)});
}

Meaning Names::builtIn(std::string_view name) {
    const std::string key = nameKey(name);
    if (const Keyword word = keywordNamed(key); word != Keyword::None)
        return {Meaning::Kind::Keyword, static_cast<Value>(word)};
    if (const auto constant = hostConstantsByKey.find(key); constant != hostConstantsByKey.end())
        return {Meaning::Kind::Constant, constant->second};
    if (const Builtin* builtin = builtins.find(key)) {
        Command command{builtin->name, {}, builtin->variadic, builtin};
        for (const std::string& alias : builtin->aliases)
            if (nameKey(alias) == key)
                command.name = alias;
        for (int i = 0; i < builtin->fixedCount(); ++i)
            command.defaults.push_back(builtin->parameters[i].fallback);
        return addCommand(std::move(command));
    }
    if (const StandardCommand* standard = standardCommand(key))
        return addCommand({std::string(namesOf(*standard)[0]), standard->defaults(), standard->variadic()});
    if (const std::optional<Value> constant = standardConstant(key))
        return {Meaning::Kind::Constant, *constant};
    return {Meaning::Kind::Unknown};
}

void Names::lookUp(Symbol symbol) {
    meanings.resize(symbols.size());
    meanings[symbol] = builtIn(symbols[symbol].key);
}

Meaning Names::addCommand(Command command) {
    commands.push_back(std::move(command));
    return {Meaning::Kind::Command, static_cast<Value>(commands.size() - 1)};
}

void Names::defineOperator(Symbol symbol, Operator definition) {
    operators.resize(std::max<std::size_t>(operators.size(), symbol + 1));
    if (operators[symbol].function.is(Meaning::Kind::NotLookedUp))
        operators[symbol] = definition;
}

// Older games declare names that have since become built in.
bool Names::canBeTaken(const Token& name) {
    const Meaning& old = (*this)[name.value];
    if (old.declaration != nullptr || operatorFor(name) != nullptr)
        return false;
    if (old.is(Meaning::Kind::Keyword))
        return !problems.strict && (isFunction(name.keyword) || canBeName(name.keyword));
    const std::string_view key = symbols[name.value].key;
    return !problems.strict || (standardCommand(key) == nullptr && !standardConstant(key));
}

bool Names::declare(const Token& name, Meaning meaning, bool mayHide) {
    const std::string_view spelling = problems.sources.text(name.span);
    if (!name.is(TokenKind::Name) || spelling.starts_with('@')) {
        if (!name.is(TokenKind::Broken))
            problems.error(name.span, fmt::format("expected a name, but found `{}`", spelling));
        return false;
    }
    const Meaning old = (*this)[name.value];
    if (!mayHide && !canBeTaken(name)) {
        problems.error(name.span, fmt::format("`{}` is already the name of {}", spelling, describe(old.kind)));
        if (old.declaration != nullptr)
            problems.note(old.declaration->span, "it was declared here");
        return false;
    }
    hidden.emplace_back(name.value, old);
    meaning.declaration = &name;
    meanings[name.value] = meaning;
    return true;
}

void Names::restore(std::size_t mark) {
    for (; hidden.size() > mark; hidden.pop_back())
        meanings[hidden.back().first] = hidden.back().second;
    while (declaredSketches.size() > mark)
        declaredSketches.pop_back();
}

std::vector<Meaning> Names::declaredSince(std::size_t mark) const {
    std::vector<Meaning> declared;
    declared.reserve(hidden.size() - mark);
    for (const auto& [symbol, old] : std::span(hidden).subspan(mark))
        declared.push_back(meanings[symbol]);
    return declared;
}

Names::Sketch::Sketch(std::string_view spelling) : spelling(spelling) {
    for (const unsigned char c : nameKey(spelling)) {
        letters |= std::uint64_t{1} << (c >= 'a' && c <= 'z' ? c - 'a' : 26 + c % 38);
        ++length;
    }
}

// closestName allows three slips, each of which brings in at most one letter and takes out at most one.
bool Names::Sketch::isNear(const Sketch& other) const {
    constexpr int mostSlips = 3;
    return std::abs(length - other.length) <= mostSlips && std::popcount(letters & ~other.letters) <= mostSlips &&
           std::popcount(other.letters & ~letters) <= mostSlips;
}

std::optional<std::string_view> Names::closest(std::string_view key) {
    for (const Meaning& meaning : declaredSince(declaredSketches.size()))
        declaredSketches.emplace_back(problems.sources.text(meaning.declaration->span));
    if (builtInSketches.empty())
        for (const std::string_view spelling : builtInSpellings())
            builtInSketches.emplace_back(spelling);

    const Sketch wanted(key);
    std::vector<std::string_view> near;
    const auto consider = [&](const Sketch& sketch) {
        if (sketch.isNear(wanted))
            near.push_back(sketch.spelling);
    };
    // Of two that are as close, the one declared later is more likely to be in the script at hand.
    std::for_each(declaredSketches.rbegin(), declaredSketches.rend(), consider);
    std::ranges::for_each(builtInSketches, consider);
    return closestName(key, near);
}

std::vector<std::string_view> Names::builtInSpellings() const {
    std::vector<std::string_view> all;
    for (const NamedConstant& constant : hostConstants)
        all.push_back(constant.name);
    for (const Builtin& builtin : builtins.all())
        all.push_back(builtin.name);
    for (const KeywordName& word : keywordNames())
        all.push_back(word.spelling);
    for (const StandardCommand& command : standardCommands())
        std::ranges::copy(namesOf(command), std::back_inserter(all));
    for (const StandardConstant& constant : standardConstants())
        all.push_back(constant.name);
    return all;
}

} // namespace scurry::compiler
