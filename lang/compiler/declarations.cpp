// The top level of a program. Constants and trigger words are read first, because the rest may use them anywhere.
#include "lang/compiler/unit.hpp"
#include "lang/text/text.hpp"
#include "lang/vm/standard.hpp"

namespace scurry::compiler {
namespace {

// The tokens inside a declaration's brackets. A malformed entry throws Malformed, which skips the rest of them.
class Entries {
public:
    struct Malformed {};

    Entries(Unit& unit, const Token* open) : next(open + 1), unit(unit), close(open->closer()) {}

    bool more() const { return next < close; }

    const Token& take(std::string_view wanted) {
        if (!more())
            fail(next[-1], fmt::format("{} must follow this", wanted));
        if (next->is(TokenKind::Broken))
            throw Malformed();
        return *next++;
    }

    Value number(std::string_view wanted) {
        const std::optional<Value> value = constantValue(unit, take(wanted));
        if (!value)
            throw Malformed();
        return *value;
    }

    [[noreturn]] void fail(const Token& token, std::string message) const {
        unit.problems.error(token.span, std::move(message));
        throw Malformed();
    }

    const Token* next;

private:
    Unit& unit;
    const Token* close;
};

class Declarations {
public:
    explicit Declarations(Unit& unit) : unit(unit), problems(unit.problems), names(unit.names) {}

    void read() {
        for (const Token* token = unit.tokens.list.data(); !token->is(TokenKind::EndOfInput); token = after(token))
            if (token->keyword == Keyword::DefineConstant || token->keyword == Keyword::DefineTrigger)
                readBlock(token);

        const Token* obsolete = nullptr;
        for (const Token* token = unit.tokens.list.data(); !token->is(TokenKind::EndOfInput);) {
            if (token->keyword == Keyword::Obsolete) {
                obsolete = std::exchange(token, skipAttribute(token));
                continue;
            }
            if (obsolete != nullptr && !introducesScript(*token))
                problems.error(obsolete->span, "@obsolete must come just before a script or a command");
            token = readDeclaration(token, std::exchange(obsolete, nullptr));
        }

        // These two name scripts, which may come later in the text.
        for (const Token* block : deferred)
            readBlock(block);
    }

private:
    static const Token* after(const Token* token) { return (token->is(TokenKind::Open) ? token->closer() : token) + 1; }

    bool introducesScript(const Token& token) {
        return token.keyword == Keyword::Script || token.keyword == Keyword::Plotscript ||
               (token.is(TokenKind::Name) && names[token.value].is(Meaning::Kind::Trigger));
    }

    const Token* readDeclaration(const Token* token, const Token* obsolete) {
        if (introducesScript(*token))
            return readScript(unit, token, obsolete, -1);
        if (!startsDeclaration(token->keyword))
            return skipStray(token);
        if (!token[1].is(TokenKind::Open)) {
            problems.error(token->span,
                           fmt::format("`{}` must be followed by `(` or `, begin`", unit.spelling(*token)));
            return skipToDeclaration(token + 1);
        }
        if (token->keyword == Keyword::DefineScript || token->keyword == Keyword::DefineOperator)
            deferred.push_back(token);
        else if (token->keyword != Keyword::DefineConstant && token->keyword != Keyword::DefineTrigger)
            readBlock(token);
        return token[1].closer() + 1;
    }

    const Token* skipToDeclaration(const Token* token) {
        while (!token->is(TokenKind::EndOfInput) && !startsDeclaration(token->keyword) && !introducesScript(*token))
            token = after(token);
        return token;
    }

    const Token* skipStray(const Token* token) {
        if (!token->is(TokenKind::Broken)) {
            problems.error(token->span, fmt::format("expected a declaration, but found `{}`", unit.spelling(*token)));
            std::vector<std::string_view> words{"include"};
            for (const KeywordName& word : keywordNames())
                if (startsDeclaration(word.keyword))
                    words.push_back(word.spelling);
            const std::string key = nameKey(unit.spelling(*token));
            const auto closest = closestName(key, words);
            const auto start = std::ranges::find_if(words, [&](auto word) { return key.starts_with(nameKey(word)); });
            problems.help(start != words.end() && key != nameKey(*start) + 's'
                              ? fmt::format("a comma must follow `{}`", *start)
                          : closest    ? fmt::format("did you mean `{}`?", *closest)
                          : key == "/" ? "comments start with #"
                                       : "statements belong inside a script: `script, name, begin` ... `end`");
            // It was meant as a declaration, and each use of what that declares would be another error.
            if (closest || start != words.end())
                problems.giveUp();
        }
        return skipToDeclaration(after(token));
    }

    void readBlock(const Token* keyword) {
        if (!keyword[1].is(TokenKind::Open))
            return;
        Entries entries(unit, keyword + 1);
        while (entries.more()) {
            const Token* start = entries.next;
            try {
                readEntry(keyword->keyword, entries);
            } catch (const Entries::Malformed&) {
                if (!entries.more() || keyword->keyword == Keyword::DefineScript)
                    return;
                // The names in the rest of the block are unknown, and each use of one would be another error.
                problems.giveUp();
                for (entries.next = start + 1; entries.more() && !entries.next->startsLine;)
                    ++entries.next;
            }
        }
    }

    void readEntry(Keyword block, Entries& entries) {
        switch (block) {
        case Keyword::DefineConstant: return readConstant(entries);
        case Keyword::GlobalVariable: return readGlobal(entries);
        case Keyword::DefineScript: return readScriptDefinition(entries);
        case Keyword::DefineFunction: return readFunction(entries);
        case Keyword::DefineOperator: return readOperator(entries);
        case Keyword::DefineTrigger: return readTrigger(entries);
        default: return readVersion(entries);
        }
    }

    void readConstant(Entries& entries) {
        if (entries.next->is(TokenKind::Name) && names[entries.next->value].is(Meaning::Kind::Unknown) &&
            (entries.next[1].is(TokenKind::Number) || entries.next[1].is(TokenKind::Equals)))
            entries.fail(*entries.next, "a constant's value comes before its name, as in define constant(5, lives)");
        const Value value = entries.number("a value");
        const Token& name = entries.take("a name");
        const Meaning old = name.is(TokenKind::Name) ? names[name.value] : Meaning();
        if (!old.is(Meaning::Kind::Constant) || old.value != value || (old.declaration == nullptr && !problems.strict))
            names.declare(name, {Meaning::Kind::Constant, value});
        else
            problems.warning(name.span, fmt::format("the constant `{}` is defined twice", unit.spelling(name)));
    }

    void readTrigger(Entries& entries) {
        entries.number("a number");
        const Token& word = entries.take("a word");
        if (!introducesScript(word))
            names.declare(word, {Meaning::Kind::Trigger});
    }

    void readGlobal(Entries& entries) {
        // A constant is the next name's id, unless no name follows: then it is a built-in name that the game takes.
        const Token& first = *entries.next;
        const bool isConstant = first.is(TokenKind::Name) && names[first.value].is(Meaning::Kind::Constant);
        const bool numbered = !first.is(TokenKind::Name) ||
                              (isConstant && entries.next[1].is(TokenKind::Name) && !entries.next[1].startsLine);
        const Value id = numbered ? entries.number("an id") : unit.program.globalCount++;
        const Token& name = entries.take("a name");
        if (!numbered)
            problems.addition(name.span, "a global without a number");
        else if (id < 0 || id >= limits::numberedGlobals)
            problems.error(first.span, fmt::format("a global's id must be from 0 to {}", limits::numberedGlobals - 1));
        else if (const auto [other, added] = globalsById.try_emplace(id, &name); !added)
            problems.error(first.span, fmt::format("global {} is declared twice", id))
                .note(other->second->span, "it was first declared here");

        names.declare(name, {Meaning::Kind::Variable, static_cast<Value>(unit.variables.size())});
        unit.variables.push_back({.slot = id});
        unit.program.globals.push_back({std::string(unit.spelling(name)), id});
    }

    static std::vector<std::optional<Value>> readDefaults(Entries& entries, Value count) {
        if (count > limits::arguments)
            entries.fail(entries.next[-1], fmt::format("there can be at most {} arguments", limits::arguments));
        std::vector<std::optional<Value>> defaults(std::max(count, 0));
        for (std::optional<Value>& fallback : defaults)
            fallback = entries.number("a default for each argument");
        return defaults;
    }

    void readScriptDefinition(Entries& entries) {
        const Token& idToken = *entries.next;
        const Value id = entries.number("an id");
        const Token& name = entries.take("a name");
        const Value count = entries.number("the number of arguments");
        const auto defaults = readDefaults(entries, count);
        if (!name.is(TokenKind::Name) || !names[name.value].is(Meaning::Kind::Script)) {
            problems.error(name.span, fmt::format("the script `{}` is declared but has no body", unit.spelling(name)));
            return;
        }
        const int index = names[name.value].value;
        Script& script = unit.program.scripts[index];
        ScriptUnit& header = unit.scripts[index];
        if (!definedScripts.insert(index).second)
            entries.fail(name, fmt::format("the script `{}` is in `define script` twice", script.name));
        if (count != script.parameterCount) {
            problems.error(name.span, fmt::format("`{}` is declared with {} arguments", script.name, count))
                .note(script.declaration, fmt::format("but it has {} here", script.parameterCount));
            return;
        }
        for (int i = 0; i < count; ++i)
            if (header.defaults[i] && header.defaults[i] != defaults[i])
                problems.error(header.parameters[i]->span, "this default differs from the one in `define script`")
                    .note(name.span, "which is here");
        header.defaults = defaults;

        if (id == -1)
            return;
        if (id < 1 || id > limits::scriptId)
            entries.fail(idToken, fmt::format("a script's id must be from 1 to {}, or autonumber", limits::scriptId));
        if (const Script* other = unit.program.findScript(id))
            entries.fail(idToken, fmt::format("the id {} is taken by the script `{}`", id, other->name));
        script.id = id;
        unit.program.scriptsById[id] = index;
    }

    void readFunction(Entries& entries) {
        const Token* obsolete = nullptr;
        while (entries.next->keyword == Keyword::Obsolete)
            obsolete = std::exchange(entries.next, skipAttribute(entries.next));
        const Value id = entries.number("an id");
        const Token& name = entries.take("a name");
        const Value count = entries.number("the number of arguments");
        Command command{std::string(unit.spelling(name)), readDefaults(entries, count), count < 0};

        const auto standard = std::ranges::find(standardCommands(), id, &StandardCommand::id);
        if (id >= 0 && standard != standardCommands().end())
            command.builtin = unit.program.builtins->find(namesOf(*standard)[0]);
        if (command.builtin != nullptr)
            for (int i = 0; i < std::min(count, command.builtin->fixedCount()); ++i)
                command.defaults[i] = command.builtin->parameters[i].fallback.value_or(0);
        Meaning meaning = names.addCommand(std::move(command));
        meaning.obsolete = obsolete;
        names.declare(name, meaning);
    }

    void readOperator(Entries& entries) {
        const Value priority = entries.number("a priority");
        const Token& token = entries.take("an operator");
        const Token& name = entries.take("the function that it stands for");
        const Meaning function = name.is(TokenKind::Name) ? names[name.value] : Meaning();
        if (!function.is(Meaning::Kind::Script) && !function.is(Meaning::Kind::Command) && !isFunction(name.keyword))
            entries.fail(name, fmt::format("`{}` is not a script or a command", unit.spelling(name)));
        if (names.operatorFor(token) != nullptr)
            return;
        const bool namesFunction =
            token.is(TokenKind::Name) && (token.value == name.value || isFunction(token.keyword));
        if (namesFunction || names.declare(token, {Meaning::Kind::Operator}))
            names.defineOperator(token.value, {priority, function});
    }

    void readVersion(Entries& entries) {
        const Token& version = entries.take("a version");
        const Token& compiler = entries.take("the oldest compiler that will do");
        if (!version.is(TokenKind::String) || !compiler.is(TokenKind::String))
            entries.fail(version, "`plotscr version` takes two strings");
        if (unit.tokens.strings[version.value] < "3Tf")
            entries.fail(version, "these definitions are older than version 3Tf");
        if (unit.tokens.strings[compiler.value] > "3W ")
            entries.fail(compiler, "these definitions need a compiler newer than version 3W");
    }

    Unit& unit;
    Problems& problems;
    Names& names;
    std::vector<const Token*> deferred;
    std::unordered_map<Value, const Token*> globalsById;
    std::unordered_set<int> definedScripts;
};

} // namespace

void readDeclarations(Unit& unit) {
    unit.program.scriptsById.assign(limits::scriptId + 1, -1);
    Declarations(unit).read();
}

} // namespace scurry::compiler
