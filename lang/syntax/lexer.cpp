#include "lang/syntax/lexer.hpp"

#include "lang/syntax/grammar.hpp"
#include "lang/syntax/literals.hpp"
#include "lang/text/text.hpp"

namespace scurry {
namespace {

namespace pegtl = tao::pegtl;

template <class Rule>
bool matches(std::string_view text) {
    return pegtl::parse<Rule>(pegtl::memory_input<pegtl::tracking_mode::lazy>(text, ""));
}

// Receives what the grammar matches. Commas and line ends become marks on the token that follows them.
class Lexer {
public:
    Lexer(const Sources::File& file, Tokens& tokens, Problems& problems, const IncludeHandler& include)
        : file(file), tokens(tokens), problems(problems), include(include) {}

    void on(grammar::name, std::string_view text) {
        const Symbol symbol = tokens.symbols.internFromSource(text);
        const Keyword keyword = tokens.symbols[symbol].keyword;
        if (keyword == Keyword::Include)
            return broken(text, "an include must be alone on its line, as in `include, file.hss`");
        add(keyword == Keyword::Begin ? TokenKind::Open
            : keyword == Keyword::End ? TokenKind::Close
                                      : TokenKind::Name,
            symbol, text)
            .keyword = keyword;
    }

    void on(grammar::operator_token, std::string_view text) {
        addOperator(TokenKind::Operator, tokens.symbols.internFromSource(text), text);
    }

    void on(grammar::number, std::string_view text) {
        const ParsedNumber number = parseNumber(text);
        if (number.problem == nullptr)
            add(TokenKind::Number, number.value, text);
        else
            broken(text, number.problem,
                   text.ends_with(';')             ? "statements end at a comma or the end of the line, without `;`"
                   : nameKey(text).contains("mod") ? "an operator that is a word needs commas: `a, mod, b`"
                                                   : "");
    }

    void on(grammar::string_token, std::string_view text) {
        if (previous() != nullptr && previous()->is(TokenKind::Number) && !afterComma)
            return broken(text, "a comma, = or + is missing between this string and the number before it");
        add(TokenKind::String, static_cast<int>(tokens.strings.size()), text);
        tokens.strings.push_back(parseString(text));
    }

    void on(grammar::punctuation, std::string_view text) {
        switch (text[0]) {
        case '(': add(TokenKind::Open, 0, text); break;
        case ')': add(TokenKind::Close, 0, text); break;
        case '[': add(TokenKind::OpenIndex, 0, text); break;
        case ']': add(TokenKind::CloseIndex, 0, text); break;
        case '$': add(TokenKind::Dollar, 0, text); break;
        case '-': add(TokenKind::Minus, 0, text); break;
        default: addOperator(TokenKind::Equals, 0, text);
        }
    }

    void on(grammar::comma, std::string_view text) {
        const Token* last = previous();
        if (afterComma)
            complain(text, "there are two commas in a row");
        else if (last != nullptr && last->is(TokenKind::Open) && last->keyword == Keyword::None)
            complain(text, "a comma cannot come straight after `(`");
        else if (last != nullptr && (last->is(TokenKind::Operator) || last->is(TokenKind::Equals) ||
                                     last->is(TokenKind::Dollar) || last->is(TokenKind::Minus)))
            complain(text, "a comma cannot come straight after an operator");
        afterComma = true;
    }

    void on(grammar::bad_string, std::string_view text) {
        broken(text, matches<pegtl::seq<pegtl::star<grammar::text_character>, pegtl::eof>>(text)
                         ? "this string has no closing quote on its line"
                         : "this string holds a control character; write it as \\xHH");
    }

    void on(grammar::bad_character, std::string_view text) {
        if (!matches<grammar::text_character>(text))
            return broken(text,
                          fmt::format("the control character U+{:04X} cannot be used outside a comment{}",
                                      static_cast<unsigned char>(text.back()),
                                      text[0] == 0 ? "; if this file is UTF-16, it needs a byte order mark" : ""));
        broken(text, fmt::format("`{}` cannot be used here", text),
               text == "&"                  ? "write `&&` for logic, or `,and,` for bits"
               : text == "|"                ? "write `||` for logic, or `,or,` for bits"
               : text == "{" || text == "}" ? "blocks go in `(` and `)`, or `begin` and `end`"
                                            : "");
    }

    void on(grammar::include_path, std::string_view text) {
        text = text.substr(0, text.find_last_not_of(" \t") + 1);
        if (text.empty())
            complain(text, "the name of a file must follow `include,`");
        else if (!text.starts_with('"'))
            include(std::string(text), spanOf(text));
        else if (matches<pegtl::seq<grammar::string_token, pegtl::eof>>(text))
            include(parseString(text), spanOf(text));
        else
            complain(text, "a quoted file name must end with a quote, and nothing may follow it");
    }

    void on(grammar::line_end, std::string_view) {
        startsLine = true;
        afterComma = false;
        lineHasError = false;
    }

private:
    Span spanOf(std::string_view text) const {
        return {file.offset + static_cast<std::uint32_t>(text.data() - file.text.data()),
                static_cast<std::uint32_t>(text.size())};
    }

    // The last token, if it is on this line.
    const Token* previous() const { return startsLine ? nullptr : &tokens.list.back(); }

    Token& add(TokenKind kind, std::int32_t value, std::string_view text) {
        return tokens.list.emplace_back(Token{kind, Keyword::None, std::exchange(startsLine, false),
                                              std::exchange(afterComma, false), value, spanOf(text)});
    }

    void addOperator(TokenKind kind, std::int32_t value, std::string_view text) {
        if (afterComma)
            complain(text, "a comma cannot come straight before an operator");
        add(kind, value, text);
    }

    // A second error on a line is nearly always an echo of the first.
    void complain(std::string_view text, std::string message, std::string help = {}) {
        if (!std::exchange(lineHasError, true))
            problems.error(spanOf(text), std::move(message)).help(std::move(help));
    }

    void broken(std::string_view text, std::string message, std::string help = {}) {
        complain(text, std::move(message), std::move(help));
        add(TokenKind::Broken, 0, text);
    }

    const Sources::File& file;
    Tokens& tokens;
    Problems& problems;
    const IncludeHandler& include;
    bool startsLine = true;
    bool afterComma = false;
    bool lineHasError = false;
};

template <class Rule>
struct Forward {
    template <class Input>
    static void apply(const Input& input, Lexer& lexer) {
        lexer.on(Rule(), input.string_view());
    }
};

template <class Rule>
constexpr bool isHandled = requires(Lexer lexer) { lexer.on(Rule(), ""); };

template <class Rule>
struct Action : std::conditional_t<isHandled<Rule>, Forward<Rule>, pegtl::nothing<Rule>> {};

} // namespace

void lex(const Sources::File& file, Tokens& tokens, Problems& problems, const IncludeHandler& include) {
    // Room that is never touched costs nothing, whereas growing touches it all again.
    if (const std::size_t likely = tokens.list.size() + file.text.size() / 3; likely > tokens.list.capacity())
        tokens.list.reserve(std::max(likely, 2 * tokens.list.capacity()));
    Lexer lexer(file, tokens, problems, include);
    pegtl::parse<grammar::file, Action>(pegtl::memory_input<pegtl::tracking_mode::lazy>(file.text, ""), lexer);
}

} // namespace scurry
