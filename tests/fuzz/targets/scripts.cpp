#include "lang/vm/watchdog.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/lang/harness.hpp"

namespace scurry::fuzz {
namespace {

// Ends any script that is still running when the watchdog next looks.
class ImpatientHost final : public test::Recorder {
public:
    bool keepRunning(const std::function<Diagnostic(std::string)>& describe) override {
        transcript += formatDiagnostic(describe("stopped"));
        cutShort = true;
        return false;
    }

    Value seedRandom(Value seed) override { return seed; }

    Machine run(const std::shared_ptr<const Program>& program, AcceleratorFactory accelerator) {
        constexpr int mostTicks = 6;
        Machine machine = test::start(program, accelerator);
        if (machine.idle() && !program->scripts.empty() && program->scripts.back().id != 0)
            machine.trigger(program->scripts.back().id);
        const Watchdog watchdog(*this);
        for (int ticks = 0; ticks < mostTicks && !machine.idle() && !cutShort; ++ticks)
            test::tick(machine, *this);
        return machine;
    }

    bool cutShort = false;
};

} // namespace

bool tryScript(std::string_view bytes) {
    const MemoryFiles files({{"main.hss", std::string(bytes)}, {"other.hss", "script, other, a = 1, (return(a))"}});
    const bool strict = bytes.contains("# strict");
    const Compilation compilation = compile(files, {.main = "main.hss", .strict = strict}, test::coreBuiltins());
    const std::string messages = test::messagesOf(compilation);
    expect(compilation.program || !messages.empty(), "a script that is refused gets a message");
    if (!compilation.program)
        return false;

    ImpatientHost first, second;
    const Machine interpreted = first.run(compilation.program, nullptr);
    const Machine native = second.run(compilation.program, eagerNativeCode);
    if (!first.cutShort && !second.cutShort)
        expect(first.lines == second.lines && first.transcript == second.transcript && interpreted == native,
               "both tiers do the same");
    return true;
}

} // namespace scurry::fuzz
