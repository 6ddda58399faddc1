#include "lang/compiler/compiler.hpp"

#include "lang/compiler/unit.hpp"
#include "lang/syntax/reader.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using namespace compiler;

constexpr std::string_view watchFileName = "--watch";

// `readFiles` reads the program's own text. Each of `typed` is a whole script.
Compilation build(const Files& files, const CompileOptions& options, std::shared_ptr<const Builtins> builtins,
                  const std::function<void(Reader&)>& readFiles, std::span<const std::string> typed = {}) {
    auto program = std::make_shared<Program>();
    program->builtins = std::move(builtins);
    Problems problems(program->sources, options.strict);
    try {
        Tokens tokens;
        Reader reader(files, folderOf(options.main), program->sources, tokens, problems);
        readFiles(reader);
        reader.finish();
        const auto readText = [&](std::string_view name, std::string_view text) {
            const std::size_t first = tokens.list.size();
            reader.readText(std::string(name), text);
            reader.finish();
            return first;
        };
        const bool hasWatches = !options.watches.empty() && problems.errorCount() == 0;
        const std::size_t firstWatch = hasWatches ? readText(watchFileName, options.watches) : 0;
        std::vector<std::size_t> typedStarts;
        for (const std::string& script : typed)
            typedStarts.push_back(readText(typedFileName, script));

        Unit unit{*program, tokens, problems, Names(tokens.symbols, *program->builtins, options.constants, problems)};
        readDeclarations(unit);
        assignScriptIds(unit);
        parseScripts(unit);
        if (hasWatches && problems.errorCount() == 0)
            parseWatches(unit, &tokens.list[firstWatch]);
        for (const std::size_t start : typedStarts)
            if (problems.errorCount() == 0)
                parseTyped(unit, &tokens.list[start]);
        if (problems.errorCount() == 0) {
            analyseCalls(unit);
            emitProgram(unit, options.optimise);
        }
    } catch (const GiveUp&) {
        // The reason is among the problems.
    }
    return {problems.errorCount() == 0 ? program : nullptr, problems.take()};
}

} // namespace

Compilation compile(const Files& files, const CompileOptions& options, std::shared_ptr<const Builtins> builtins) {
    return build(files, options, std::move(builtins), [&](Reader& reader) { readFiles(reader, options); });
}

Compilation compileTyped(const Program& program, const CompileOptions& options, std::string_view statements,
                         std::span<const std::string> parameters) {
    // What was typed before stays, because it may still be running.
    std::vector<std::string> typed;
    for (const Sources::File& file : program.sources.all())
        if (file.name == typedFileName)
            typed.push_back(file.text);
    typed.push_back(fmt::format("script, typed:line {}{}{}, begin\n{}\nend", typed.size() + 1,
                                parameters.empty() ? "" : ", ", fmt::join(parameters, ", "), statements));

    const auto rereadFiles = [&](Reader& reader) {
        for (const Sources::File& file : program.sources.all())
            if (!file.includedAt && file.name != watchFileName && file.name != typedFileName)
                reader.reread(program.sources, file);
    };
    Compilation compilation = build(MemoryFiles({}), options, program.builtins, rereadFiles, typed);
    std::erase_if(compilation.diagnostics, [](const Diagnostic& one) { return one.severity != Severity::Error; });
    return compilation;
}

} // namespace scurry
