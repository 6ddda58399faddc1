// When a bracket is left open, each closer after it pairs with the wrong opener, and the one left over is the
// script's own `begin`. So the culprit is found from the first pair that looks wrong.
#include "lang/syntax/reader.hpp"
#include "lang/text/text.hpp"

#include <utility>

namespace scurry {
namespace {

class Matcher {
public:
    Matcher(Tokens& tokens, Problems& problems) : list(tokens.list), problems(problems) {}

    // Works in place: `kept` tokens are done, and the rest start at `next`.
    void run() {
        for (std::size_t next = 0; next < list.size(); ++next) {
            Token token = list[next];
            if (!open.empty() && (startsDeclaration(token.keyword) || token.is(TokenKind::EndOfInput)) &&
                (token.startsLine || token.is(TokenKind::EndOfInput)))
                next += abandon(next);
            if (token.is(TokenKind::Open))
                push(token);
            else if (token.is(TokenKind::Close) && open.empty())
                token.kind = surplus(token);
            else if (token.is(TokenKind::Close))
                pop();
            else if (open.empty() && startsDeclaration(token.keyword))
                declarationStart = kept;
            list[kept++] = token;
        }
        list.resize(kept);
    }

private:
    void push(const Token& token) {
        if (open.size() == limits::nesting) {
            problems.error(token.span, fmt::format("brackets are nested more than {} deep", limits::nesting));
            throw GiveUp();
        }
        open.push_back(kept);
    }

    void pop() {
        list[open.back()].value = static_cast<std::int32_t>(kept - open.back());
        open.pop_back();
    }

    // Returns how many places the tokens from `next` on have moved.
    std::size_t abandon(std::size_t next) {
        countFault();
        const std::size_t culpritAt = findCulprit();
        const Token& culprit = list[culpritAt];
        problems.error(culprit.span, fmt::format("this `{}` is never closed", problems.sources.text(culprit.span)));
        if (!list[next].is(TokenKind::EndOfInput))
            problems.note(list[next].span, "the next declaration starts here");

        if (inScript() && problems.perseveres)
            return mend(culpritAt, next);

        // The declarations keep their entries, so that their names are still known. A script loses its body.
        kept = inScript() ? open[0] + 1 : open.size() > 1 ? open[1] : kept;
        open.erase(open.begin() + 1, open.end());
        const std::size_t added = kept == next ? 1 : 0;
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(next), added, Token());
        list[kept] = {TokenKind::Close, Keyword::None, true, false, 0, list[open[0]].span};
        pop();
        ++kept;
        return added;
    }

    // Matches a script's body again, closing a call at the end of the culprit's line and the rest at the end of the
    // script. The closers that it adds have no text.
    std::size_t mend(std::size_t culprit, std::size_t next) {
        const std::size_t missing = open.size();
        const std::size_t first = open[0] + 1;
        const std::vector<Token> body(&list[first], &list[kept]);
        problems.overlook(list[first - 1].span.offset, list[kept - 1].span.offset);
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(next), missing, Token());
        const auto close = [&] {
            list[kept] = {TokenKind::Close, Keyword::None, false, false, 0, {list[kept - 1].span.end(), 0}};
            pop();
            ++kept;
        };
        kept = first;
        open.erase(open.begin() + 1, open.end());
        std::size_t spare = missing;
        for (const Token& token : body) {
            if (token.startsLine && kept > culprit)
                for (auto left = std::exchange(spare, 0); left > 0 && open.size() > 1 && !holdsStatements(open.back());
                     --left)
                    close();
            if (token.is(TokenKind::Open))
                push(token);
            else if (token.is(TokenKind::Close) && open.size() == 1 && &token != &body.back())
                continue;
            else if (token.is(TokenKind::Close))
                pop();
            list[kept++] = token;
        }
        while (!open.empty())
            close();
        return missing;
    }

    bool inScript() const {
        const Keyword declaration = list[declarationStart].keyword;
        return declaration == Keyword::Script || declaration == Keyword::Plotscript;
    }

    // Each fault may cost a pass over the tokens, so even an editor gets only so many mended.
    void countFault() {
        if (faults++ > Problems::mostErrors)
            throw GiveUp();
    }

    TokenKind surplus(const Token& token) {
        countFault();
        for (std::size_t i = declarationStart; i < kept; ++i)
            if (list[i].is(TokenKind::Name) && foldCase(problems.sources.text(list[i].span)).ends_with(" begin")) {
                problems.error(list[i].span, "this is read as one name").help("`begin` needs a comma before it");
                problems.giveUp();
            }
        problems.error(token.span, fmt::format("this `{}` closes nothing", problems.sources.text(token.span)));
        for (std::size_t i = declarationStart; i < kept; ++i)
            if (list[i].is(TokenKind::Open)) {
                problems.note(list[i].closer()->span, "the declaration above ended here");
                if (inScript() && problems.perseveres) {
                    list[i + list[i].value].kind = TokenKind::Broken;
                    list[i].value = static_cast<std::int32_t>(kept - i);
                    problems.overlook(list[i].span.offset, token.span.offset);
                    return TokenKind::Close;
                }
                // What spilled out of the declaration would only cause more errors.
                kept = std::min(kept, i + list[i].value + 1);
                break;
            }
        return TokenKind::Broken;
    }

    std::size_t indentation(const Token& token) const {
        return problems.sources.lineText(token.span.offset).find_first_not_of(" \t");
    }

    std::size_t findCulprit() const {
        std::vector<std::size_t> enclosing;
        std::optional<std::size_t> outdented, respelt;
        for (std::size_t i = open[0]; i < kept; ++i) {
            const Token& token = list[i];
            if (token.is(TokenKind::Open)) {
                enclosing.push_back(i);
            } else if (token.is(TokenKind::Close)) {
                const Token& opener = list[enclosing.back()];
                if (!outdented && token.startsLine && indentation(token) < indentation(opener))
                    outdented = enclosing.back();
                if (!respelt && (opener.keyword == Keyword::None) != (token.keyword == Keyword::None))
                    respelt = enclosing.back();
                enclosing.pop_back();
            } else if (startsStatement(token.keyword) && enclosing.size() > 1 && !holdsStatements(enclosing.back())) {
                return enclosing.back();
            }
        }
        return outdented.value_or(respelt.value_or(open.back()));
    }

    bool holdsStatements(std::size_t opener) const {
        const Token& before = list[opener - 1];
        if (before.keyword == Keyword::Case)
            return true;
        // The body of a subscript follows its header, which has no brackets.
        for (std::size_t i = opener; i-- > open[0] && !list[i].is(TokenKind::Open) && !list[i].is(TokenKind::Close);)
            if (list[i].keyword == Keyword::Subscript)
                return true;
        return before.keyword == Keyword::Do || before.keyword == Keyword::Then || before.keyword == Keyword::Else;
    }

    std::vector<Token>& list;
    Problems& problems;
    std::size_t kept = 0;
    std::size_t declarationStart = 0;
    int faults = 0;
    std::vector<std::size_t> open;
};

} // namespace

void matchBrackets(Tokens& tokens, Problems& problems) {
    Matcher(tokens, problems).run();
}

} // namespace scurry
