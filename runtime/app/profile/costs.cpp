#include "runtime/app/profile/costs.hpp"

#include "lang/compiler/compiler.hpp"
#include "lang/vm/observer.hpp"

#include <chrono>
#include <limits>

namespace scurry {
namespace {

constexpr const char* samples = R"(
script, plain, passes, begin
  variable(i, x, y, speed)
  for (i, 1, passes) do (
    speed := speed + 3
    if (speed > 40) then (speed := 0 -- speed)
    x := x + speed * 2
    y := (y + x), and, 1023
    if (y < 8 || x == i) then (x := abs(y -- i))
  )
end
script, division, passes, begin
  variable(i, x)
  for (i, 1, passes) do (x := (x + 100000) / i + (x, mod, i))
end
script, call, passes, begin
  variable(i, x)
  for (i, 1, passes) do (x := callee(x, i))
end
script, callee, a, b, begin
  return(a + b)
end
)";

// Adds up what the instructions that run would cost.
class Estimate final : public Observer {
public:
    explicit Estimate(InstructionCosts costs) : costs(costs) {}

    bool beforeInstruction(Execution& execution) override {
        total += costs.of(execution.program.code[execution.position].op);
        return true;
    }

    InstructionCosts costs;
    double total = 0;
};

class Sample {
public:
    Sample(std::shared_ptr<const Program> compiled, std::string_view name)
        : program(std::move(compiled)), script(program->findScript(name)->id) {}

    // Both are for one pass of the loop.
    double estimate(InstructionCosts costs) const {
        constexpr Value passes = 500;
        Estimate observer(costs);
        Host host;
        host.observer = &observer;
        Machine(program, {.accelerator = observedCode}).evaluate(host, script, std::array{passes});
        return observer.total / passes;
    }

    double measure() const {
        constexpr Value passes = 5000;
        constexpr int tries = 20;
        Machine machine(program);
        Host host;
        double best = std::numeric_limits<double>::max();
        for (int attempt = 0; attempt < tries; ++attempt) {
            const auto start = std::chrono::steady_clock::now();
            machine.evaluate(host, script, std::array{passes});
            best = std::min(best,
                            std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
        }
        return best / passes;
    }

    // The cost of one kind of instruction that explains what the plain ones do not.
    double costOf(InstructionCosts oneOfThatKind, double plain) const {
        return std::max(plain, (measure() - estimate({.plain = plain})) / estimate(oneOfThatKind));
    }

private:
    std::shared_ptr<const Program> program;
    Value script;
};

} // namespace

double InstructionCosts::of(Op op) const {
    if (op == Op::Divide || op == Op::Modulus || op == Op::Power || op == Op::Sqrt)
        return division;
    return op == Op::Call || op == Op::CallById || op == Op::Return ? call : plain;
}

InstructionCosts measureInstructionCosts(const std::shared_ptr<const Builtins>& builtins) {
    const MemoryFiles files(std::map<std::string, std::string>{{"samples.hss", samples}});
    const auto [program, diagnostics] = compile(files, {.main = "samples.hss", .optimise = false}, builtins);
    if (!program)
        throw std::runtime_error("cannot calibrate the profiler: " + diagnostics.front().message);
    const double plain = Sample(program, "plain").costOf({.plain = 1}, 0);
    return {plain, Sample(program, "division").costOf({.division = 1}, plain),
            Sample(program, "call").costOf({.call = 1}, plain)};
}

} // namespace scurry
