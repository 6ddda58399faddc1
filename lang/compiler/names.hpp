// What each name means. Built-in names are looked up the first time they are met, and a game's own names hide them.
#pragma once

#include "lang/compiler/compiler.hpp"
#include "lang/syntax/problems.hpp"
#include "lang/syntax/tokens.hpp"
#include "lang/vm/builtins.hpp"

namespace scurry::compiler {

struct Meaning {
    enum class Kind : std::uint8_t {
        NotLookedUp,
        Unknown,
        Keyword,  // value: the Keyword
        Trigger,  // A word that introduces scripts
        Operator, // A word that is only an operator
        Constant, // value: the number
        Variable, // value: its index in Unit::variables
        Script,   // value: its index in Program::scripts
        Command,  // value: its index in Names::commands
    };

    bool is(Kind other) const { return kind == other; }

    Kind kind = Kind::NotLookedUp;
    Value value = 0;
    const Token* declaration = nullptr; // Null for what is built in.
    const Token* obsolete = nullptr;    // Its @obsolete attribute.
};

// A command as the compiler sees it. It may be one that Scurry does not have.
struct Command {
    std::string signature() const;

    std::string name;
    std::vector<std::optional<Value>> defaults; // For each fixed parameter.
    bool variadic = false;
    const Builtin* builtin = nullptr;
    bool used = false;
    int index = -1; // In Program::commands, once it is called.
};

struct Operator {
    int priority = 0;
    Meaning function; // NotLookedUp for a token that is no operator.
};

class Names {
public:
    Names(Symbols& symbols, const Builtins& builtins, std::span<const NamedConstant> constants, Problems& problems);

    const Meaning& operator[](Symbol symbol) {
        if (symbol >= std::ssize(meanings) || meanings[symbol].is(Meaning::Kind::NotLookedUp))
            lookUp(symbol);
        return meanings[symbol];
    }
    const Meaning& operator[](std::string_view name) { return (*this)[symbols.intern(name)]; }

    // What the name means in the absence of the game's own declarations.
    Meaning builtIn(std::string_view name);

    // The keyword that a token stands for, unless the game has taken the word for itself.
    Keyword keyword(const Token& token) {
        return token.keyword == Keyword::None || !token.is(TokenKind::Name) ||
                       (*this)[token.value].declaration != nullptr
                   ? Keyword::None
                   : token.keyword;
    }

    // Gives the token's name a meaning, or reports why it cannot have one. `mayHide` lets it hide a local variable.
    bool declare(const Token& name, Meaning meaning, bool mayHide = false);

    // Declarations made after `mark` are undone by `restore`.
    std::size_t mark() const { return hidden.size(); }
    void restore(std::size_t mark);
    std::vector<Meaning> declaredSince(std::size_t mark) const;

    const Operator* operatorFor(const Token& token) const {
        const bool named = token.is(TokenKind::Operator) || token.is(TokenKind::Name);
        return named && token.value < std::ssize(operators) &&
                       !operators[token.value].function.is(Meaning::Kind::NotLookedUp)
                   ? &operators[token.value]
                   : nullptr;
    }

    // The first definition of a token wins.
    void defineOperator(Symbol symbol, Operator definition);

    Meaning addCommand(Command command);

    // Every name that needs no declaration. Some come twice.
    std::vector<std::string_view> builtInSpellings() const;

    // Of all the names that could be written here, the one that `key` is most likely a misspelling of.
    std::optional<std::string_view> closest(std::string_view key);

    std::deque<Command> commands;

private:
    // Enough of a name to rule it out as a suggestion at once. An editor asks for many after each key.
    struct Sketch {
        explicit Sketch(std::string_view spelling);
        bool isNear(const Sketch& other) const;

        std::string_view spelling;
        std::uint64_t letters = 0;
        std::ptrdiff_t length = 0;
    };

    void lookUp(Symbol symbol);
    bool canBeTaken(const Token& name);

    Symbols& symbols;
    const Builtins& builtins;
    std::span<const NamedConstant> hostConstants;
    std::unordered_map<std::string, Value> hostConstantsByKey;
    Problems& problems;
    std::deque<Meaning> meanings; // References to these are kept while more are looked up.
    std::vector<Operator> operators;
    std::vector<std::pair<Symbol, Meaning>> hidden;
    std::vector<Sketch> declaredSketches; // Of the first so many in `hidden`.
    std::vector<Sketch> builtInSketches;
};

} // namespace scurry::compiler
