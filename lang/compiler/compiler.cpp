#include "lang/compiler/compiler.hpp"

#include "lang/compiler/unit.hpp"
#include "lang/syntax/reader.hpp"

namespace scurry {
namespace {

using namespace compiler;

void runStages(const Files& files, const CompileOptions& options, Program& program, Problems& problems) {
    Tokens tokens;
    Reader reader(files, folderOf(options.main), program.sources, tokens, problems);
    for (const std::string& path : options.before)
        reader.readAhead(path);
    if (!options.main.empty())
        reader.read(options.main);
    for (const std::string& path : options.after)
        reader.read(path);
    reader.finish();
    const std::size_t firstWatch = tokens.list.size();
    const bool hasWatches = !options.watches.empty() && problems.errorCount() == 0;
    if (hasWatches) {
        reader.readText("--watch", options.watches);
        reader.finish();
    }

    Unit unit{program, tokens, problems, Names(tokens.symbols, *program.builtins, options.constants, problems)};
    readDeclarations(unit);
    assignScriptIds(unit);
    parseScripts(unit);
    if (hasWatches && problems.errorCount() == 0)
        parseWatches(unit, &tokens.list[firstWatch]);
    if (problems.errorCount() > 0)
        return;
    analyseCalls(unit);
    emitProgram(unit, options.optimise);
}

} // namespace

Compilation compile(const Files& files, const CompileOptions& options, std::shared_ptr<const Builtins> builtins) {
    auto program = std::make_shared<Program>();
    program->builtins = std::move(builtins);
    Problems problems(program->sources, options.strict);
    try {
        runStages(files, options, *program, problems);
    } catch (const GiveUp&) {
        // The reason is among the problems.
    }
    return {problems.errorCount() == 0 ? program : nullptr, problems.take()};
}

} // namespace scurry
