#include "lang/vm/observer.hpp"

#include "lang/vm/linked_code.hpp"

namespace scurry {
namespace {

class Observation final : public Accelerator {
public:
    int run(Execution& execution, int position) override {
        execution.position = position;
        if (execution.host.observer == nullptr || execution.host.observer->beforeInstruction(execution))
            return position;
        execution.fibre->state = Fibre::State::Ended;
        return Execution::paused;
    }
};

} // namespace

std::unique_ptr<Accelerator> observedCode(const Program& program, LinkedCode& linked) {
    linked.isObserved = true;
    for (const Script& script : program.scripts)
        for (int position = script.entry; position < script.end; ++position)
            linked.claim(position);
    return std::make_unique<Observation>();
}

} // namespace scurry
