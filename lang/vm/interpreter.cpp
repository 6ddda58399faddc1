// The interpreter. Each handler ends by jumping to the next step's handler, and whatever is rare or can fail is left
// to Execution, so that the handlers need no stack frames. Dispatch is most of an instruction's cost, so every pair
// of common instructions also gets a handler, made from the same template.
#include "lang/vm/arithmetic.hpp"
#include "lang/vm/execution.hpp"
#include "lang/vm/forms.hpp"
#include "lang/vm/linked_code.hpp"

#include <array>

#define SCURRY_TAIL_CALL [[clang::musttail]] return
#define SCURRY_GO_TO(next) SCURRY_TAIL_CALL(next)->handler(next, r, x, last)

namespace scurry {
namespace {

int positionOf(const Step* step, const Execution& x) {
    return static_cast<int>(step - x.steps);
}

[[gnu::noinline]] void slowly(const Step* step, Value* r, Execution& x, Value last) {
    const int next = x.runSlowly(positionOf(step, x));
    if (next == Execution::paused)
        return;
    last = x.linked.lastBefore(next, r);
    SCURRY_GO_TO(x.steps + next);
}

// Null if there is no such element, which `slowly` then reports.
[[gnu::noinline]] Value* extraElement(const Step* step, const Value* r, Execution& x) noexcept {
    try {
        Array* extra = handles::is(handles::array, r[step->b]) ? nullptr : x.host.extraData(r[step->b]);
        const std::size_t index = static_cast<std::uint32_t>(r[step->c]);
        if (extra == nullptr || index >= extra->size())
            return nullptr;
        step->metExtraData = true;
        return &(*extra)[index];
    } catch (const std::exception&) {
        return nullptr;
    }
}

// Extra data is the only array that the OHRRPGCE has, so it is too common to be left to `slowly`.
template <Op op>
[[gnu::noinline]] void inExtraData(const Step* step, Value* r, Execution& x, Value last) {
    Value* element = extraElement(step, r, x);
    if (element == nullptr)
        SCURRY_TAIL_CALL slowly(step, r, x, last);
    op == Op::ReadElement ? r[step->a] = last = *element : * element = r[step->a];
    SCURRY_GO_TO(step + 1);
}

[[gnu::noinline]] void interruptedJump(const Step* step, Value* r, Execution& x, Value last) {
    if (!x.serveInterrupt(positionOf(step, x)))
        return;
    SCURRY_GO_TO(step->target);
}

void accelerated(const Step* step, Value* r, Execution& x, Value last) {
    const int next = x.linked.accelerator->run(x, positionOf(step, x));
    if (next == Execution::paused)
        return;
    // This step may be claimed too, and its handler would then come straight back here.
    last = x.linked.lastBefore(next, r);
    SCURRY_TAIL_CALL x.linked.ownHandler(next)(x.steps + next, r, x, last);
}

template <Form form, Form... following>
void run(const Step* step, Value* r, Execution& x, Value last);

[[gnu::noinline]] void prepareCall(const Step* step, Value* r, Execution& x, Value last) {
    const int position = positionOf(step, x);
    if ((*x.interrupt && !x.serveInterrupt(position)) || !x.reserve(position, step->d + 1))
        return;
    SCURRY_TAIL_CALL run<Form{Op::Call}>(step, r, x, last);
}

// The value of an instruction's operand, if that is a slot that it reads.
template <Form form, int operand>
[[gnu::always_inline]] inline Value read(const Value* r, Slot slot, Value last) {
    constexpr char letter = infoOf(form.op).operands[operand];
    constexpr bool isLast = static_cast<int>(form.variant) == static_cast<int>(Variant::LastInA) + operand;
    return isLast ? last : letter == 'r' || letter == 'u' ? r[slot] : 0;
}

template <Form form, Form... following>
[[gnu::always_inline]] inline void execute(const Step* step, Value* r, Execution& x, Value last) {
    constexpr Op op = form.op;
    [[maybe_unused]] const Value a = read<form, 0>(r, step->a, last);
    [[maybe_unused]] const Value b = read<form, 1>(r, step->b, last);
    [[maybe_unused]] const Value c = read<form, 2>(r, step->c, last);
    if constexpr (op == Op::Move) {
        last = b;
    } else if constexpr (op == Op::Clear) {
        for (Value *slot = r + step->a, *end = slot + step->b; slot != end; ++slot)
            *slot = 0;
    } else if constexpr (isArithmetic(op)) {
        if (arithmeticFault(op, b, c) != nullptr) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last);
        last = compute(op, b, c);
    } else if constexpr (op == Op::DivideBy || op == Op::ModulusBy) {
        const Value quotient = Reciprocal{step->division.multiplier, step->d}.divide(b);
        step->division.signs |= b;
        last = op == Op::DivideBy ? quotient : b - quotient * step->c;
    } else if constexpr (op == Op::ReadGlobal || op == Op::WriteGlobal) {
        const auto id = static_cast<std::uint32_t>(compute(Op::Add, b, c));
        if (id >= limits::numberedGlobals) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last);
        op == Op::ReadGlobal ? last = r[id] : r[id] = a;
    } else if constexpr (op == Op::ReadElement || op == Op::WriteElement) {
        Value* element = x.machine.arrays.element(b, c);
        if (element == nullptr) [[unlikely]]
            SCURRY_TAIL_CALL inExtraData<op>(step, r, x, last);
        if constexpr (op == Op::ReadElement)
            last = *element;
        else
            *element = a;
    } else if constexpr (op == Op::ArrayLength || op == Op::AddElement) {
        Array* array = x.machine.arrays.find(b);
        if (array == nullptr || (op == Op::AddElement && !x.machine.arrays.appendInPlace(*array, c))) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last);
        last = static_cast<Value>(array->size());
    } else if constexpr (op == Op::ReadCharacter || op == Op::StringLength) {
        const auto id = static_cast<std::uint32_t>(b);
        if (id >= limits::stringSlots) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last);
        last = op == Op::StringLength ? static_cast<Value>(x.strings[id].size()) : characterAt(x.strings[id], c);
    } else if constexpr (op == Op::WriteCharacter) {
        if (static_cast<std::uint32_t>(b) >= limits::stringSlots) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last);
        setCharacter(x.strings[b], c, a);
    } else if constexpr (op == Op::AddCharacter) {
        const auto id = static_cast<std::uint32_t>(b);
        const auto code = static_cast<std::uint32_t>(c);
        if (id >= limits::stringSlots || code > 255 || x.strings[id].size() >= limits::stringLength) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last);
        x.strings[id] += static_cast<char>(code);
        last = static_cast<Value>(x.strings[id].size());
    } else if constexpr (op == Op::TryElement) {
        const Value* element = x.machine.arrays.element(b, r[step->d]);
        if (element == nullptr)
            SCURRY_GO_TO(step->target);
        last = *element;
    } else if constexpr (isJump(op)) {
        Value left = a;
        if constexpr (op == Op::LoopUp || op == Op::LoopDown)
            r[step->a] = left = compute(Op::Add, left, step->d);
        const Op test = op != Op::IfWithin ? op
                        : r[step->d] > 0   ? Op::LoopUp
                        : r[step->d] < 0   ? Op::LoopDown
                                           : Op::Jump;
        if (holds(test, left, b)) {
            if (form.variant == Variant::Backward && x.interrupt->load(std::memory_order_relaxed)) [[unlikely]]
                SCURRY_TAIL_CALL interruptedJump(step, r, x, last);
            if constexpr (op == Op::Jump && sizeof...(following) > 0)
                SCURRY_TAIL_CALL execute<following...>(step->target, r, x, last);
            else
                SCURRY_GO_TO(step->target);
        }
    } else if constexpr (op == Op::Switch) {
        const std::int32_t* positions = x.lists + step->b;
        const auto index = static_cast<std::uint32_t>(compute(Op::Subtract, a, step->c));
        if (index < static_cast<std::uint32_t>(positions[-1]))
            SCURRY_GO_TO(x.steps + positions[index]);
    } else if constexpr (op == Op::Call) {
        Value* top = x.top;
        const int saved = step->d;
        if (top + saved >= x.stackEnd || x.interrupt->load(std::memory_order_relaxed)) [[unlikely]]
            SCURRY_TAIL_CALL prepareCall(step, r, x, last);
        for (const Value *slot = r + step->c, *end = slot + saved; slot != end; ++slot)
            *top++ = *slot;
        *top = positionOf(step, x);
        x.top = top + 1;
        const Slot* argument = x.lists + step->b;
        for (Value *parameter = r + argument[-2], *end = parameter + argument[-1]; parameter != end; ++parameter)
            *parameter = r[*argument++];
        SCURRY_GO_TO(step->target);
    } else if constexpr (op == Op::Return) {
        last = a;
        Value* top = x.top;
        const Step* call = x.steps + *--top;
        for (Value *first = r + call->c, *slot = first + call->d; slot != first;)
            *--slot = *--top;
        x.top = top;
        r[call->a] = last;
        SCURRY_GO_TO(call + 1);
    } else if constexpr (op == Op::Command) {
        x.position = step->c;
        last = step->command->thunk(x, *step->command, x.lists + step->b);
    } else {
        SCURRY_TAIL_CALL slowly(step, r, x, last);
    }

    if constexpr (infoOf(op).operands[0] == 'w')
        r[step->a] = last;
    if constexpr (sizeof...(following) > 0)
        SCURRY_TAIL_CALL execute<following...>(step + 1, r, x, last);
    else
        SCURRY_GO_TO(step + 1);
}

template <Form form, Form... following>
void run(const Step* step, Value* r, Execution& x, Value last) {
    SCURRY_TAIL_CALL execute<form, following...>(step, r, x, last);
}

constexpr bool isCommon(Form form) {
    using enum Op;
    constexpr Op rare[] = {
        Clear,    Divide,         Power, Or,           Equal,       NotEqual,   Less,           LessOrEqual, Min,
        Max,      Sign,           Sqrt,  AddCharacter, ArrayLength, AddElement, StringLength,   IfWithin,    LoopDown,
        CallById, WaitingCommand, Fail,  End,          DirectionX,  DirectionY, WriteCharacter, TryElement};
    return !std::ranges::contains(rare, form.op) && form != Form{LoopUp};
}

constexpr bool startsPairs(Form form) {
    return isCommon(form) && form.op != Op::Return && form.op != Op::Call && form.op != Op::Switch &&
           form.variant != Variant::Backward;
}

template <Form form, Form next>
constexpr Handler chooseHandler() {
    constexpr bool canFollow = next.variant < Variant::LastInA || infoOf(form.op).operands[0] == 'w';
    if constexpr (startsPairs(form) && isCommon(next) && canFollow)
        return &run<form, next>;
    else
        return &run<form>;
}

template <std::size_t... pair>
constexpr std::array<Handler, sizeof...(pair)> makeHandlers(std::index_sequence<pair...>) {
    return {chooseHandler<forms[pair / forms.size()], forms[pair % forms.size()]>()...};
}

} // namespace

Handler handlerFor(std::uint8_t form, std::uint8_t next) {
    static constexpr auto handlers = makeHandlers(std::make_index_sequence<forms.size() * forms.size()>());
    return handlers[form * forms.size() + next];
}

Handler acceleratorHandler() {
    return &accelerated;
}

void interpret(Execution& execution, int position) {
    const Step* step = execution.steps + position;
    step->handler(step, execution.registers, execution, execution.linked.lastBefore(position, execution.registers));
}

} // namespace scurry
