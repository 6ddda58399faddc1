#include "runtime/game/evaluation.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/watchdog.hpp"

namespace scurry {
namespace {

using namespace std::chrono_literals;

std::vector<Diagnostic> withTypedLineNumbers(std::vector<Diagnostic> errors) {
    for (Diagnostic& error : errors)
        if (error.place.file == typedFileName)
            error.place.line = std::max(error.place.line - 1, 1);
    return errors;
}

const Script& typedScriptOf(const Program& program) {
    return *std::find_if(program.scripts.rbegin(), program.scripts.rend(),
                         [](const Script& script) { return script.parent < 0; });
}

} // namespace

// Stands in for a game's own host, and keeps the errors to itself.
class TypedHost final : public EngineHost {
public:
    Evaluation evaluate(Machine& machine, EngineHost& host, bool mayChange, std::span<const Value> arguments = {}) {
        real = &host;
        world = host.world;
        reachesOutside = mayChange;
        deadline = std::chrono::steady_clock::now() + 1s;
        const Value value = machine.evaluate(*this, typedScriptOf(machine.program()).id, arguments);
        return {.value = value, .errors = withTypedLineNumbers(std::exchange(errors, {}))};
    }

    void print(std::string_view line) override {
        if (reachesOutside)
            real->print(line);
    }

    bool report(const Diagnostic& error) override {
        constexpr std::size_t most = 10;
        if (errors.size() < most)
            errors.push_back(error);
        return true;
    }

    bool keepRunning(const std::function<Diagnostic(std::string)>& describe) override {
        if (std::chrono::steady_clock::now() < deadline)
            return true;
        errors.push_back(describe("this has run for a second, so it was stopped"));
        return false;
    }

    Array* extraData(Value handle) override { return real->extraData(handle); }
    Value seedRandom(Value seed) override { return outside().seedRandom(seed); }
    Value readClock(ClockReading reading) override { return outside().readClock(reading); }
    SaveSlots& saves() override { return outside().saves(); }
    void launch(std::string_view game) override { outside().launch(game); }
    bool wasLaunched() const override { return real->wasLaunched(); }

private:
    EngineHost& outside() const {
        if (!reachesOutside)
            throw ScriptError("this reaches outside the game, so it cannot be used in a watch or a condition");
        return *real;
    }

    EngineHost* real = nullptr;
    bool reachesOutside = false;
    std::vector<Diagnostic> errors;
    std::chrono::steady_clock::time_point deadline;
    Watchdog watchdog{*this, 100ms};
};

bool changesNothing(const Program& program, const Script& script) {
    const auto code = std::span(program.code).first(script.end).subspan(script.entry);
    return std::ranges::all_of(code, [&](const Instruction& instruction) {
        const Op op = instruction.op;
        const char first = infoOf(op).operands[0];
        return !hasCallsite(op) && op != Op::Command && op != Op::WriteGlobal && !changesData(op) &&
               ((first != 'w' && first != 'u') || instruction.a >= program.globalCount);
    });
}

// A machine of its own, which borrows the memory of the game's, since that one may be in the middle of a script.
class Expression::Runner {
public:
    explicit Runner(std::shared_ptr<const Program> program) : program(std::move(program)) {}

    const std::shared_ptr<const Program> program;
    Machine machine{program};
    const bool isPure = changesNothing(*program, typedScriptOf(*program));
    TypedHost host;
};

Expression::Expression(const Game& game, std::string_view statements, std::span<const Local> locals) {
    // A frame may have more variables than a script can have parameters.
    const std::string text = nameKey(statements);
    for (const Local& local : locals)
        if (text.contains(nameKey(local.name)) && !local.name.starts_with('('))
            parameters.emplace_back(local.name);
    Compilation compilation = compileTyped(*game.program, game.compiledWith, statements, parameters);
    compileErrors = withTypedLineNumbers(std::move(compilation.diagnostics));
    if (compilation.program)
        runner = std::make_unique<Runner>(std::move(compilation.program));
}

Expression::~Expression() = default;

Evaluation Expression::run(State& state, EngineHost& host, Changes changes, std::span<const Local> locals) {
    if (!runner)
        return {.errors = compileErrors};
    std::vector<Value*> variables;
    std::vector<Value> arguments;
    for (const std::string& name : parameters) {
        const auto local = std::ranges::find(locals, name, &Local::name);
        if (local == locals.end())
            return {.errors = {{.message = "there is no variable '" + name + "' here"}}};
        arguments.push_back(*variables.emplace_back(local->value));
    }

    // The copies are what is changed, so that all the game's own data stays where a running script knows it to be.
    const bool keeps = changes == Changes::Keep;
    std::optional<World> original;
    std::optional<Machine> copy;
    if (!keeps && !runner->isPure) {
        original = std::exchange(state.world, World(state.world));
        copy = state.machine;
    }
    Machine& machine = runner->machine;
    Machine& lender = copy ? *copy : state.machine;
    machine.swapMemory(lender);
    Evaluation result = runner->host.evaluate(machine, host, keeps, arguments);
    machine.swapMemory(lender);
    if (original)
        state.world = std::move(*original);

    const Value* changed = &machine.global(0) + typedScriptOf(machine.program()).firstSlot;
    for (std::size_t i = 0; keeps && i < variables.size(); ++i)
        *variables[i] = changed[i];
    if (!machine.idle()) {
        machine = Machine(runner->program);
        result.errors.push_back({.message = "a script cannot be started from here"});
    }
    return result;
}

Evaluation perform(const Game& game, State& state, EngineHost& host, std::string_view statements) {
    Machine& machine = state.machine;
    const Compilation compilation = compileTyped(machine.program(), game.compiledWith, statements);
    std::vector<Diagnostic> errors = compilation.program ? machine.adopt(compilation.program) : compilation.diagnostics;
    if (!errors.empty())
        return {.errors = withTypedLineNumbers(std::move(errors))};
    try {
        const Script& script = typedScriptOf(machine.program());
        if (!script.mayWait)
            return TypedHost().evaluate(machine, host, true);
        machine.spawn(script.id);
        return {.continues = true};
    } catch (const ScriptError& error) {
        return {.errors = {{.message = error.what()}}};
    }
}

} // namespace scurry
