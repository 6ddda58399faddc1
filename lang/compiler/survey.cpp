#include "lang/compiler/survey.hpp"

namespace scurry::compiler {

Survey::Survey(const Files& files, CompileOptions request, std::shared_ptr<const Builtins> builtins)
    : options(std::move(request)), problems(program.sources, options.strict, true) {
    program.builtins = std::move(builtins);
    try {
        Reader reader(files, folderOf(options.main), program.sources, tokens, problems);
        readFiles(reader, options);
        isWhole = !problems.overlooks(program.sources.size());
        reader.finish();
    } catch (const GiveUp&) {
        isWhole = false;
        tokens.list = {Token()};
    }
    kept = std::make_unique<Unit>(program, tokens, problems,
                                  Names(tokens.symbols, *program.builtins, options.constants, problems));
    try {
        readDeclarations(*kept);
        assignScriptIds(*kept);
        parseScripts(*kept);
    } catch (const GiveUp&) {
        isWhole = false;
    }
    topLevel = kept->names.declaredSince(0);
    diagnostics = problems.take();
}

int Survey::scriptAt(const Token& token) const {
    const std::vector<ScriptUnit>& scripts = kept->scripts;
    auto script = static_cast<int>(std::ranges::lower_bound(scripts, &token, {}, &ScriptUnit::name) - scripts.begin());
    for (--script; script >= 0 && scripts[script].open->closer() < &token;)
        script = program.scripts[script].parent;
    return script;
}

Meaning Survey::meaningIn(int script, std::string_view name) const {
    const Symbol symbol = kept->tokens.symbols.intern(name);
    for (; script >= 0; script = program.scripts[script].parent)
        for (const Meaning& meaning : kept->scripts[script].scope)
            if (meaning.declaration->value == symbol)
                return meaning;
    return kept->names[symbol];
}

std::string_view Survey::keyOf(const Token& token) const {
    const std::string_view key = tokens.symbols[token.value].key;
    return key.substr(key.starts_with('@') && token.keyword == Keyword::None ? 1 : 0);
}

Meaning Survey::meaningOf(const Token& token) const {
    return meaningIn(scriptAt(token), keyOf(token));
}

std::vector<const Token*> Survey::spellingsOf(std::string_view name) const {
    const Symbol plain = kept->tokens.symbols.intern(name);
    const Symbol reference = kept->tokens.symbols.intern('@' + std::string(name));
    std::vector<const Token*> found;
    for (const Token& token : tokens.list)
        if (token.is(TokenKind::Name) &&
            (token.value == plain || (token.value == reference && token.keyword == Keyword::None)))
            found.push_back(&token);
    return found;
}

} // namespace scurry::compiler
