// The words that belong to HamsterSpeak itself. They are here, below both the compiler and the machine, so that no
// command can be registered under one of them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace scurry {

// clang-format off
enum class Keyword : std::uint8_t {
    None,
    // Declarations
    Script, Plotscript, DefineConstant, GlobalVariable, DefineScript, DefineFunction, DefineOperator, DefineTrigger,
    PlotscrVersion,
    // Statements
    Do, If, Then, Else, ElseIf, For, While, Switch, Case, Break, Continue, Return, Exit, ExitScript, ExitReturning,
    Variable, Subscript, Assert, Obsolete,
    // Expressions
    TraceValue, ShowValueOf, Exponent, Modulus, Divide, Multiply, Subtract, Add, Xor, Or, And, Equal, NotEqual,
    LessThan, GreaterThan, LessThanOrEqualTo, GreaterThanOrEqualTo, SetVariable, Increment, Decrement, Not, LogAnd,
    LogOr, LogXor,
    // Neither
    Mod, Begin, End, Include, Reserved,
};
// clang-format on

struct KeywordName {
    std::string_view spelling;
    Keyword keyword;
};

std::span<const KeywordName> keywordNames();

// Takes the key of a name: see nameKey.
Keyword keywordNamed(std::string_view key);

constexpr bool startsDeclaration(Keyword word) {
    return word >= Keyword::Script && word <= Keyword::PlotscrVersion;
}

constexpr bool startsStatement(Keyword word) {
    return word >= Keyword::Do && word <= Keyword::Obsolete;
}

// The statements that HamsterSpeak lacks or lets games use as names.
constexpr bool canBeName(Keyword word) {
    return word == Keyword::Assert || word == Keyword::Exit;
}

// Whether it is called like a command.
constexpr bool isFunction(Keyword word) {
    return word >= Keyword::TraceValue && word <= Keyword::LogXor;
}

} // namespace scurry
