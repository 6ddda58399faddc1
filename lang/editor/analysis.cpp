#include "lang/editor/analysis.hpp"

#include "lang/syntax/lexer.hpp"

namespace scurry::editor {
namespace {

CompileOptions optionsFor(const Root& root, const Layout& layout) {
    CompileOptions options{.main = root.game.empty() ? root.file : layout.main, .constants = layout.constants};
    if (!root.game.empty() && !root.file.empty())
        options.after = {root.file};
    return options;
}

// A file that is out of bounds is refused as it would be in play, even if it is open in the editor.
class AllowedFiles final : public Files {
public:
    AllowedFiles(const Files& documents, const std::optional<FolderFiles>& bounds)
        : documents(documents), bounds(bounds) {}

    std::string read(const std::string& path, std::size_t limit) const override {
        return (bounds && !bounds->allows(path) ? *bounds : documents).read(path, limit);
    }
    std::vector<std::string> list(const std::string& folder) const override { return documents.list(folder); }
    bool isFile(const std::string& path) const override { return documents.isFile(path); }

private:
    const Files& documents;
    const std::optional<FolderFiles>& bounds;
};

// Scripts are small and quick to read, so their own text is the surest stamp.
std::string textOrFault(const Files& files, const std::string& path) {
    try {
        return files.read(path, limits::sourceBytes);
    } catch (const std::runtime_error& fault) {
        return fault.what();
    }
}

} // namespace

Analysis::Analysis(Root program, std::shared_ptr<const Layout> game, const Files& documents,
                   std::shared_ptr<const Builtins> builtins)
    : root(std::move(program)), layout(std::move(game)),
      allowedFiles(std::make_unique<AllowedFiles>(documents, layout->bounds)),
      files(*allowedFiles, [this](const std::string& path) { return textOrFault(*allowedFiles, path); }),
      survey(files, optionsFor(root, *layout), std::move(builtins)) {}

const Sources::File* Analysis::find(const std::string& path) const {
    const auto file = std::ranges::find(survey.sources().all(), path, &Sources::File::name);
    return file == survey.sources().all().end() ? nullptr : &*file;
}

std::vector<Diagnostic> Analysis::diagnostics() const {
    std::vector<Diagnostic> all = survey.diagnostics;
    for (Diagnostic& one : all)
        if (one.place.file.empty())
            one.place.file = root.file.empty() ? layout->main : root.file;

    if (const Sources::File* added = root.game.empty() ? nullptr : find(root.file)) {
        const auto isAdded = [&](const Place& place) {
            const Sources::File* file = find(place.file);
            return file != nullptr && file->offset >= added->offset;
        };
        std::erase_if(all, [&](const Diagnostic& one) {
            return !isAdded(one.place) && std::ranges::none_of(one.notes, isAdded, &Diagnostic::Note::place);
        });
        return all;
    }

    // A script's declaration may be what an error has hidden.
    if (!hasErrors(all))
        for (const Layout::ScriptUse& use : layout->scriptUses)
            if (!survey.meaningIn(-1, use.name).is(Meaning::Kind::Script))
                all.push_back({Severity::Error, use.place, fmt::format("there is no script '{}'", use.name)});
    all.insert(all.end(), layout->diagnostics.begin(), layout->diagnostics.end());
    return all;
}

// An include puts another file's tokens among this one's, so they are not in the order of their offsets.
const Token* Cursor::tokenBefore() const {
    const std::vector<Token>& tokens = analysis->survey.tokens.list;
    const Token* last = nullptr;
    for (const Token& token : tokens)
        if (token.span.offset >= file->offset && token.span.offset < offset && token.span.length > 0 &&
            (last == nullptr || token.span.offset > last->span.offset))
            last = &token;
    return last;
}

const Token* Cursor::name() const {
    for (const std::uint32_t past : {offset + 1, offset})
        if (const Token* token = Cursor{analysis, file, past}.tokenBefore();
            token != nullptr && token->is(TokenKind::Name) && token->span.end() >= offset)
            return token;
    return nullptr;
}

int Cursor::script() const {
    const Token* before = tokenBefore();
    return before == nullptr ? -1 : analysis->survey.scriptAt(before[1]);
}

Fragment::Fragment(std::string text) {
    Problems unheard(sources, false, true);
    unheard.giveUp();
    lex(sources.add("", std::move(text)), tokens, unheard,
        [&](const std::string& path, Span where) { includes.emplace_back(path, where); });
}

} // namespace scurry::editor
