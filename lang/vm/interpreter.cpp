// The interpreter. Each handler ends by jumping to the next step's handler, and whatever is rare or can fail is left
// to Execution, so that the handlers need no stack frames. Dispatch is most of an instruction's cost, so every pair
// of common instructions also gets a handler, made from the same template.
#include "lang/vm/arithmetic.hpp"
#include "lang/vm/execution.hpp"
#include "lang/vm/linked_code.hpp"

#include <array>

// Without a promise of tail calls, each handler returns its successor to a loop instead.
#if __has_cpp_attribute(clang::musttail)
#define SCURRY_TAIL_CALL [[clang::musttail]] return
#define SCURRY_GO_TO(next) SCURRY_TAIL_CALL(next)->handler(next, r, x)
#elif defined(SCURRY_SIBLING_CALLS) && !defined(__SANITIZE_ADDRESS__)
#define SCURRY_TAIL_CALL return
#define SCURRY_GO_TO(next) return (next)->handler(next, r, x)
#else
#define SCURRY_TAIL_CALL return
#define SCURRY_GO_TO(next) return next
#endif

namespace scurry {
namespace {

int positionOf(const Step* step, const Execution& x) {
    return static_cast<int>(step - x.steps);
}

[[gnu::noinline]] const Step* slowly(const Step* step, [[maybe_unused]] Value* r, Execution& x) {
    const int next = x.runSlowly(positionOf(step, x));
    if (next == Execution::paused)
        return nullptr;
    SCURRY_GO_TO(x.steps + next);
}

[[gnu::noinline]] const Step* interruptedJump(const Step* step, [[maybe_unused]] Value* r, Execution& x) {
    if (!x.serveInterrupt(positionOf(step, x)))
        return nullptr;
    SCURRY_GO_TO(step->target);
}

const Step* accelerated(const Step* step, Value* r, Execution& x) {
    const int next = x.linked.accelerator->run(x, positionOf(step, x));
    if (next == Execution::paused)
        return nullptr;
    // This step may be claimed too, so its own handler would come straight back here.
    SCURRY_TAIL_CALL handlerFor(formAt(x.program, next), formOf(Op::End))(x.steps + next, r, x);
}

template <Form form, Form... following>
const Step* run(const Step* step, Value* r, Execution& x);

[[gnu::noinline]] const Step* prepareCall(const Step* step, Value* r, Execution& x) {
    const int position = positionOf(step, x);
    if ((*x.interrupt && !x.serveInterrupt(position)) || !x.reserve(position, step->d + 1))
        return nullptr;
    SCURRY_TAIL_CALL run<formOf(Op::Call)>(step, r, x);
}

template <Form form, Form... following>
[[gnu::always_inline]] inline const Step* execute(const Step* step, Value* r, Execution& x) {
    constexpr Op op = opOf(form);
    if constexpr (op == Op::Move) {
        r[step->a] = r[step->b];
    } else if constexpr (op == Op::Clear) {
        for (Value *slot = r + step->a, *end = slot + step->b; slot != end; ++slot)
            *slot = 0;
    } else if constexpr (isArithmetic(op)) {
        if (arithmeticFault(op, r[step->b], r[step->c]) != nullptr) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x);
        r[step->a] = compute(op, r[step->b], r[step->c]);
    } else if constexpr (op == Op::DivideBy || op == Op::ModulusBy) {
        const Value quotient = Reciprocal{step->multiplier, step->d}.divide(r[step->b]);
        r[step->a] = op == Op::DivideBy ? quotient : r[step->b] - quotient * step->c;
    } else if constexpr (op == Op::ReadGlobal || op == Op::WriteGlobal) {
        const auto id = static_cast<std::uint32_t>(compute(Op::Add, r[step->b], r[step->c]));
        if (id >= limits::numberedGlobals) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x);
        op == Op::ReadGlobal ? r[step->a] = r[id] : r[id] = r[step->a];
    } else if constexpr (op == Op::ReadElement || op == Op::WriteElement) {
        Value* element = x.machine.arrays.element(r[step->b], r[step->c]);
        if (element == nullptr) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x);
        op == Op::ReadElement ? r[step->a] = *element : * element = r[step->a];
    } else if constexpr (op == Op::ReadCharacter || op == Op::StringLength) {
        const auto id = static_cast<std::uint32_t>(r[step->b]);
        if (id >= limits::stringSlots) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x);
        r[step->a] =
            op == Op::StringLength ? static_cast<Value>(x.strings[id].size()) : characterAt(x.strings[id], r[step->c]);
    } else if constexpr (op == Op::AddCharacter) {
        const auto id = static_cast<std::uint32_t>(r[step->b]);
        const auto code = static_cast<std::uint32_t>(r[step->c]);
        if (id >= limits::stringSlots || code > 255 || x.strings[id].size() >= limits::stringLength) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x);
        x.strings[id] += static_cast<char>(code);
        r[step->a] = static_cast<Value>(x.strings[id].size());
    } else if constexpr (isJump(op)) {
        Value left = r[step->a];
        if constexpr (op == Op::LoopUp || op == Op::LoopDown)
            r[step->a] = left = compute(Op::Add, left, step->d);
        const Op test = op != Op::IfWithin ? op
                        : r[step->d] > 0   ? Op::LoopUp
                        : r[step->d] < 0   ? Op::LoopDown
                                           : Op::Jump;
        if (holds(test, left, r[step->b])) {
            if (goesBack(form) && x.interrupt->load(std::memory_order_relaxed)) [[unlikely]]
                SCURRY_TAIL_CALL interruptedJump(step, r, x);
            if constexpr (op == Op::Jump && sizeof...(following) > 0)
                SCURRY_TAIL_CALL execute<following...>(step->target, r, x);
            else
                SCURRY_GO_TO(step->target);
        }
    } else if constexpr (op == Op::Switch) {
        const std::int32_t* positions = x.lists + step->b;
        const auto index = static_cast<std::uint32_t>(compute(Op::Subtract, r[step->a], step->c));
        if (index < static_cast<std::uint32_t>(positions[-1]))
            SCURRY_GO_TO(x.steps + positions[index]);
    } else if constexpr (op == Op::Call) {
        Value* top = x.top;
        const int saved = step->d;
        if (top + saved >= x.stackEnd || x.interrupt->load(std::memory_order_relaxed)) [[unlikely]]
            SCURRY_TAIL_CALL prepareCall(step, r, x);
        for (const Value *slot = r + step->c, *end = slot + saved; slot != end; ++slot)
            *top++ = *slot;
        *top = positionOf(step, x);
        x.top = top + 1;
        const Slot* argument = x.lists + step->b;
        for (Value *parameter = r + argument[-2], *end = parameter + argument[-1]; parameter != end; ++parameter)
            *parameter = r[*argument++];
        SCURRY_GO_TO(step->target);
    } else if constexpr (op == Op::Return) {
        const Value result = r[step->a];
        Value* top = x.top;
        const Step* call = x.steps + *--top;
        for (Value *first = r + call->c, *slot = first + call->d; slot != first;)
            *--slot = *--top;
        x.top = top;
        r[call->a] = result;
        SCURRY_GO_TO(call + 1);
    } else if constexpr (op == Op::Command) {
        x.position = step->c;
        const Value result = step->command->thunk(x, *step->command, x.lists + step->b);
        r[step->a] = result;
    } else {
        SCURRY_TAIL_CALL slowly(step, r, x);
    }

    if constexpr (sizeof...(following) > 0)
        SCURRY_TAIL_CALL execute<following...>(step + 1, r, x);
    else
        SCURRY_GO_TO(step + 1);
}

template <Form form, Form... following>
const Step* run(const Step* step, Value* r, Execution& x) {
    SCURRY_TAIL_CALL execute<form, following...>(step, r, x);
}

constexpr bool isCommon(Op op) {
    constexpr Op rare[] = {
        Op::Power,    Op::Equal,    Op::NotEqual, Op::Less,         Op::LessOrEqual,    Op::Min,
        Op::Max,      Op::Sign,     Op::Sqrt,     Op::AddCharacter, Op::Clear,          Op::StringLength,
        Op::IfWithin, Op::LoopDown, Op::CallById, Op::Fail,         Op::WaitingCommand, Op::End};
    return std::ranges::find(rare, op) == std::end(rare);
}

constexpr bool startsPairs(Form form) {
    const Op op = opOf(form);
    return isCommon(op) && op != Op::Return && op != Op::Call && op != Op::Switch && op != Op::LoopUp &&
           !goesBack(form);
}

template <Form form, Form next>
constexpr Handler chooseHandler() {
    if constexpr (startsPairs(form) && isCommon(opOf(next)))
        return &run<form, next>;
    else
        return &run<form>;
}

template <std::size_t... pair>
constexpr std::array<Handler, sizeof...(pair)> makeHandlers(std::index_sequence<pair...>) {
    return {chooseHandler<Form{pair / formCount}, Form{pair % formCount}>()...};
}

} // namespace

Handler handlerFor(Form form, Form next) {
    static constexpr auto handlers = makeHandlers(std::make_index_sequence<formCount * formCount>());
    return handlers[static_cast<std::size_t>(form) * formCount + static_cast<std::size_t>(next)];
}

Handler acceleratorHandler() {
    return &accelerated;
}

void interpret(Execution& execution, int position) {
    for (const Step* step = execution.steps + position; step != nullptr;)
        step = step->handler(step, execution.registers, execution);
}

} // namespace scurry
