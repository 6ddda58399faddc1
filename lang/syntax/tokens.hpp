// A program's text as a tree of tokens, in which each opening bracket knows the one that closes it.
//
// That is as far as syntax alone can go. Whether a bracket holds arguments, and which words are operators, depends
// on what names mean, so the compiler builds expressions from here.
#pragma once

#include "lang/text/keywords.hpp"
#include "lang/text/sources.hpp"

#include <unordered_map>

namespace scurry {

// A name or a symbolic operator, numbered from 0. All spellings of a name share one.
using Symbol = std::int32_t;

class Symbols {
public:
    struct Entry {
        std::string_view key;
        Keyword keyword;
    };

    Symbol intern(std::string_view spelling);

    // The same, but quicker, for a spelling that stays in memory.
    Symbol internFromSource(std::string_view spelling);

    const Entry& operator[](Symbol symbol) const { return entries[symbol]; }
    int size() const { return static_cast<int>(entries.size()); }

private:
    std::unordered_map<std::string, Symbol> byKey;
    std::unordered_map<std::string_view, Symbol> bySpelling; // Authors repeat a spelling far more than they vary it.
    std::vector<Entry> entries;
};

enum class TokenKind : std::uint8_t {
    Name,       // value: its Symbol
    Operator,   // value: its Symbol
    Number,     // value: the number
    String,     // value: its index in Tokens::strings
    Open,       // value: how many tokens later it is closed
    Close,      //
    OpenIndex,  // [
    CloseIndex, // ]
    Dollar,     //
    Equals,     // A lone =
    Minus,      // A lone - that does not begin a number
    Broken,     // Text that has been reported as an error
    EndOfInput,
};

struct Token {
    TokenKind kind = TokenKind::EndOfInput;
    Keyword keyword = Keyword::None;
    bool startsLine = false;
    bool afterComma = false;
    std::int32_t value = 0;
    Span span;

    bool is(TokenKind other) const { return kind == other; }
    const Token* closer() const { return this + value; }
};

struct Include {
    Span path;
    std::string file; // Its name in Sources.
};

struct Tokens {
    std::vector<Token> list;
    std::vector<std::string> strings; // UTF-8, with their escapes applied.
    std::vector<Include> includes;
    Symbols symbols;
};

} // namespace scurry
