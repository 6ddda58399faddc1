#include "runtime/app/deadlock.hpp"

#include "lang/vm/builtins.hpp"
#include "lang/vm/inspection.hpp"

namespace scurry {

std::optional<Diagnostic> findDeadlock(State& state) {
    const Program& program = state.machine.program();
    const auto waitsForAnother = [&](const Fibre* fibre) {
        return fibre->state == Fibre::State::Waiting && fibre->wait.polls &&
               program.commands[program.code[fibre->position].c]->name == "wait for script" &&
               state.machine.isRunning(fibre->arguments[0]);
    };

    // Those beneath the top of the stack go on only when it ends.
    std::vector<Fibre*> fibres = Inspector(state.machine).fibres();
    const auto stacked = std::ranges::count(fibres, 0, &Fibre::handle);
    fibres.erase(fibres.begin(), fibres.begin() + std::max<std::ptrdiff_t>(stacked - 1, 0));
    if (fibres.empty() || !state.world.triggers.empty() || !std::ranges::all_of(fibres, waitsForAnother))
        return std::nullopt;
    return Diagnostic{Severity::Error, program.sources.place(program.origins[fibres.back()->position].span),
                      "the scripts that are left all wait for each other, so none can end"};
}

} // namespace scurry
