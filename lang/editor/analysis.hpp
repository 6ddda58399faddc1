// One program as it stood when it was last looked at, and a place in it.
#pragma once

#include "lang/compiler/survey.hpp"
#include "lang/editor/engine.hpp"
#include "lang/editor/positions.hpp"
#include "lang/text/logged_files.hpp"

namespace scurry::editor {

using compiler::Meaning;

// Names a program: a game's scripts, those and one more file such as a test, or without a game a lone script.
struct Root {
    std::string game;
    std::string file;

    bool operator==(const Root&) const = default;
    bool operator<(const Root& other) const { return std::tie(game, file) < std::tie(other.game, other.file); }
};

class Analysis {
public:
    Analysis(Root root, std::shared_ptr<const Layout> layout, const Files& documents,
             std::shared_ptr<const Builtins> builtins);

    bool isOutOfDate() const { return files.haveChanged(); }

    // Null if the program does not read the file.
    const Sources::File* find(const std::string& path) const;

    // Leaves out, for a file that is read after a game's scripts, what is said of the game without it too.
    std::vector<Diagnostic> diagnostics() const;

    std::string_view spelling(const Token& token) const { return survey.sources().text(token.span); }

    const Root root;
    const std::shared_ptr<const Layout> layout;
    const std::unique_ptr<const Files> allowedFiles;
    const LoggedFiles files;
    const compiler::Survey survey;
};

struct Cursor {
    // The last token of the file that starts before the cursor. Null if there is none.
    const Token* tokenBefore() const;

    // The name that the cursor is in or touches. Null if there is none.
    const Token* name() const;

    // The innermost script that the cursor is in, or -1.
    int script() const;

    std::shared_ptr<const Analysis> analysis;
    const Sources::File* file = nullptr;
    std::uint32_t offset = 0; // Counted as in a Span.
};

// The tokens of some text that stands alone. Its brackets are not matched, and its includes are not followed.
struct Fragment {
    explicit Fragment(std::string text);

    Sources sources;
    Tokens tokens;
    std::vector<std::pair<std::string, Span>> includes;
};

} // namespace scurry::editor
