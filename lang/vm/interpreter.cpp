// The interpreter. Each handler ends by jumping to the next step's handler, and whatever is rare or can fail is left
// to Execution, so that the handlers need no stack frames. Dispatch is much of an instruction's cost, so every pair
// of common forms also gets a handler, made from the same template.
#include "lang/vm/arithmetic.hpp"
#include "lang/vm/execution.hpp"
#include "lang/vm/linked_code.hpp"

#include <array>
#include <bit>

#define SCURRY_TAIL_CALL [[clang::musttail]] return
#define SCURRY_GO_TO(next) SCURRY_TAIL_CALL(next)->handler(next, r, x, last, arrays)

namespace scurry {
namespace {

int positionOf(const Step* step, const Execution& x) {
    return static_cast<int>(step - x.steps);
}

[[gnu::noinline]] SCURRY_HANDLER void slowly(SCURRY_HANDLER_PARAMETERS) {
    x.linked.storeLast(positionOf(step, x), r, last);
    const int next = x.runSlowly(positionOf(step, x));
    if (next == Execution::paused)
        return;
    x.movedStorage = true;
    arrays = x.machine.arrays.lookup();
    last = x.linked.lastBefore(next, r);
    SCURRY_GO_TO(x.steps + next);
}

// The value of an instruction's operand, if that is a slot that it reads.
template <Form form, int operand>
[[gnu::always_inline]] inline Value read(const Value* r, Slot slot, Value last) {
    constexpr char kind = infoOf(form.op).operands[operand];
    constexpr char letter = form.letters[operand];
    return kind != 'r' && kind != 'u' ? 0 : letter == 'L' ? last : letter == 'k' ? slot : r[slot];
}

// Returns false if the shortcut's place was up to date.
[[gnu::noinline]] bool findAgain(const LinkedShortcut& link, Execution& x) {
    if (std::exchange(x.movedStorage, false))
        for (; x.foundPlaces != 0; x.foundPlaces &= x.foundPlaces - 1)
            x.found[std::countr_zero(x.foundPlaces)].width = 0;
    if ((x.foundPlaces >> link.place & 1) != 0 || link.storage.find == nullptr)
        return false;
    // Made in place, since copying what was just written piece by piece stalls the processor.
    new (&x.found[link.place]) Items(link.storage.find(x, link.layer));
    x.foundPlaces |= 1U << link.place;
    return true;
}

// Null if there is no such element, which `slowly` then reports.
[[gnu::noinline]] Value* extraElement(Execution& x, Value handle, std::uint32_t index) noexcept {
    try {
        Array* extra = handles::is(handles::array, handle) ? nullptr : x.host.extraData(handle);
        if (extra == nullptr || index >= extra->size())
            return nullptr;
        findAgain(x.linked.toExtraData, x);
        return &(*extra)[index];
    } catch (const std::exception&) {
        return nullptr;
    }
}

// Extra data is the only array that the OHRRPGCE has, so it is too common to be left to `slowly`.
template <Form form>
[[gnu::noinline]] SCURRY_HANDLER void inExtraData(SCURRY_HANDLER_PARAMETERS) {
    const Value handle = read<form, 1>(r, step->b, last);
    const Value index = read<form, 2>(r, step->c, last);
    const Items& records = x.found[Places::ofExtraData];
    Value* element = x.movedStorage ? nullptr : x.linked.toExtraData.findExtra<true>(records, handle, index);
    if (element == nullptr) [[unlikely]] {
        element = extraElement(x, handle, index);
        arrays = x.machine.arrays.lookup();
        if (element == nullptr)
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
    }
    step->metExtraData = true;
    if constexpr (form.op == Op::ReadElement)
        r[step->a] = last = *element;
    else
        *element = read<form, 0>(r, step->a, last);
    SCURRY_GO_TO(step + 1);
}

[[gnu::noinline]] SCURRY_HANDLER void interruptedJump(SCURRY_HANDLER_PARAMETERS) {
    if (!x.serveInterrupt(positionOf(step, x)))
        return;
    arrays = x.machine.arrays.lookup();
    SCURRY_GO_TO(step->target);
}

SCURRY_HANDLER void accelerated(SCURRY_HANDLER_PARAMETERS) {
    const int next = x.linked.accelerator->run(x, positionOf(step, x));
    if (next == Execution::paused)
        return;
    x.movedStorage = true;
    arrays = x.machine.arrays.lookup();
    // This step may be claimed too, and its handler would then come straight back here.
    last = x.linked.lastBefore(next, r);
    SCURRY_TAIL_CALL x.linked.ownHandler(next)(x.steps + next, r, x, last, arrays);
}

template <Form form, Form... following>
SCURRY_HANDLER void run(SCURRY_HANDLER_PARAMETERS);

template <Op op>
[[gnu::noinline]] SCURRY_HANDLER void prepareCall(SCURRY_HANDLER_PARAMETERS) {
    const int position = positionOf(step, x);
    if ((*x.interrupt && !x.serveInterrupt(position)) || !x.reserve(position, step->d + 1))
        return;
    arrays = x.machine.arrays.lookup();
    SCURRY_TAIL_CALL run<Form{op}>(step, r, x, last, arrays);
}

template <Form form>
[[gnu::noinline]] SCURRY_HANDLER void missedShortcut(SCURRY_HANDLER_PARAMETERS) {
    if (findAgain(*step->link, x))
        SCURRY_TAIL_CALL run<form>(step, r, x, last, arrays);
    x.position = positionOf(step, x);
    const Instruction& instruction = x.program.code[x.position];
    const Builtin& command = *x.program.commands[instruction.c];
    r[step->a] = last = command.thunk(x, command, x.lists + instruction.b);
    arrays = x.machine.arrays.lookup();
    SCURRY_GO_TO(step + 1);
}

// Gives false, having changed nothing, to leave the work to the command.
template <Form form>
[[gnu::always_inline]] inline bool takeShortcut(const Step* step, const Value* r, Execution& x, Value& result) {
    using enum Variant;
    constexpr Variant kind = form.variant;
    const LinkedShortcut& link = *step->link;
    const Items& items = x.found[form.byHandle ? Places::ofExtraData : link.place];
    if (x.movedStorage)
        return false;
    if constexpr (kind == ReadCell || kind == WriteCell) {
        std::byte* cell = link.findCell(items, r[step->b], r[step->c]);
        if (cell == nullptr || (kind == WriteCell && !link.allows(r[step->d])))
            return false;
        result = kind == ReadCell ? link.readCell(items, cell) : (link.writeCell(items, cell, r[step->d]), 0);
    } else if constexpr (kind == ReadExtra || kind == WriteExtra) {
        Value* element = link.findExtra<form.byHandle>(items, r[step->b], r[step->c]);
        if (element == nullptr)
            return false;
        result = kind == ReadExtra ? *element : (*element = r[step->d], 0);
    } else {
        std::byte* record = link.findRecord<form.byHandle>(items, r[step->b]);
        if (record == nullptr || !link.permits(record) ||
            (kind == WriteFields && (!link.allows(r[step->c]) || !link.allows(r[step->d]))))
            return false;
        auto& field = LinkedShortcut::at<Value>(record, link.shortcut.offset);
        if constexpr (kind == WriteFields) {
            field = r[step->c];
            LinkedShortcut::at<Value>(record, link.lastOffset) = r[step->d];
        } else if (!form.byHandle && link.shortcut.unit >= 0) {
            if (field < 0)
                return false;
            result = field / items.units[link.shortcut.unit];
            return true;
        }
        result = kind == ReadField ? field : 0;
    }
    return true;
}

// Calls have few slots to copy, so the first of them are copied without going round a loop.
[[gnu::always_inline]] inline void forEachOf(std::size_t count, auto use) {
    constexpr std::size_t few = 6;
#pragma GCC unroll 6
    for (std::size_t i = 0; i < few; ++i) {
        if (i == count)
            return;
        use(i);
    }
    for (std::size_t i = few; i < count; ++i)
        use(i);
}

// Gives false, having changed nothing, if there is an interrupt to serve or no room.
[[gnu::always_inline]] inline bool pushCall(const Step* step, const Value* r, Execution& x) {
    Value* const top = x.top;
    const std::size_t saved = static_cast<std::uint32_t>(step->d);
    if (top + saved >= x.stackEnd || x.interrupt->load(std::memory_order_relaxed)) [[unlikely]]
        return false;
    x.top = top + saved + 1;
    top[saved] = positionOf(step, x);
    forEachOf(saved, [top, slots = r + step->c](std::size_t i) { top[i] = slots[i]; });
    return true;
}

// The arguments may be in the slots that they are copied to.
[[gnu::noinline]] void passArguments(const Script& callee, const Slot* slots, int count, Value* r) {
    Value arguments[limits::arguments];
    for (int i = 0; i < callee.parameterCount; ++i)
        arguments[i] = i < count ? r[slots[i]] : 0;
    for (int i = 0; i < callee.parameterCount; ++i)
        r[callee.firstSlot + i] = arguments[i];
}

template <Form form, Form... following>
[[gnu::always_inline]] SCURRY_HANDLER inline void execute(SCURRY_HANDLER_PARAMETERS) {
    constexpr Op op = form.op;
    [[maybe_unused]] const Value a = read<form, 0>(r, step->a, last);
    [[maybe_unused]] const Value b = read<form, 1>(r, step->b, last);
    [[maybe_unused]] const Value c = read<form, 2>(r, step->c, last);
    if constexpr (form.isShortcut()) {
        if (!takeShortcut<form>(step, r, x, last)) [[unlikely]]
            SCURRY_TAIL_CALL missedShortcut<form>(step, r, x, last, arrays);
    } else if constexpr (op == Op::Move) {
        last = b;
    } else if constexpr (op == Op::Clear) {
        for (Value *slot = r + step->a, *end = slot + step->b; slot != end; ++slot)
            *slot = 0;
    } else if constexpr (isArithmetic(op)) {
        if (arithmeticFault(op, b, c) != nullptr) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
        last = compute(op, b, c);
    } else if constexpr (op == Op::DivideBy || op == Op::ModulusBy) {
        const Value quotient = Reciprocal{step->division.multiplier, step->d}.divide(b);
        if constexpr (form.variant == Variant::Noting)
            step->division.signs |= b;
        last = op == Op::DivideBy ? quotient : b - quotient * step->c;
    } else if constexpr (op == Op::ReadGlobal || op == Op::WriteGlobal) {
        const auto id = static_cast<std::uint32_t>(compute(Op::Add, b, c));
        if (id >= limits::numberedGlobals) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
        op == Op::ReadGlobal ? last = r[id] : r[id] = a;
    } else if constexpr (op == Op::ReadElement || op == Op::WriteElement) {
        Value* element = arrays.element(b, c);
        if (element == nullptr) [[unlikely]]
            SCURRY_TAIL_CALL inExtraData<form>(step, r, x, last, arrays);
        if constexpr (op == Op::ReadElement)
            last = *element;
        else
            *element = a;
    } else if constexpr (op == Op::ArrayLength || op == Op::AddElement) {
        Array* array = arrays.find(b);
        if (array == nullptr || (op == Op::AddElement && !x.machine.arrays.appendInPlace(*array, c))) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
        last = static_cast<Value>(array->size());
    } else if constexpr (op == Op::ReadCharacter || op == Op::StringLength) {
        const auto id = static_cast<std::uint32_t>(b);
        if (id >= limits::stringSlots) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
        last = op == Op::StringLength ? static_cast<Value>(x.strings[id].size()) : characterAt(x.strings[id], c);
    } else if constexpr (op == Op::WriteCharacter) {
        if (static_cast<std::uint32_t>(b) >= limits::stringSlots) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
        setCharacter(x.strings[b], c, a);
    } else if constexpr (op == Op::AddCharacter) {
        const auto id = static_cast<std::uint32_t>(b);
        const auto code = static_cast<std::uint32_t>(c);
        std::string& text = x.strings[id % limits::stringSlots];
        const std::size_t length = text.size();
        if (id >= limits::stringSlots || code > 255 || length >= limits::stringLength || length >= text.capacity())
            [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
        text.resize_and_overwrite(length + 1, [=](char* characters, std::size_t size) {
            characters[length] = static_cast<char>(code);
            return size;
        });
        last = static_cast<Value>(length + 1);
    } else if constexpr (op == Op::TryElement) {
        const Value* element = arrays.element(b, r[step->d]);
        if (element == nullptr)
            SCURRY_GO_TO(step->target);
        last = *element;
    } else if constexpr (isJump(op)) {
        Value left = a;
        if constexpr (op == Op::LoopUp || op == Op::LoopDown)
            r[step->a] = left = compute(Op::Add, left, form.letters[3] == '1' ? 1 : step->d);
        const Op test = op != Op::IfWithin ? op
                        : r[step->d] > 0   ? Op::LoopUp
                        : r[step->d] < 0   ? Op::LoopDown
                                           : Op::Jump;
        if (holds(test, left, b)) {
            if (form.variant == Variant::Backward && x.interrupt->load(std::memory_order_relaxed)) [[unlikely]]
                SCURRY_TAIL_CALL interruptedJump(step, r, x, last, arrays);
            if constexpr (form.pairsWithTarget() && sizeof...(following) > 0)
                SCURRY_TAIL_CALL execute<following...>(step->target, r, x, last, arrays);
            else
                SCURRY_GO_TO(step->target);
        }
        if constexpr (form.pairsWithTarget())
            SCURRY_GO_TO(step + 1);
    } else if constexpr (op == Op::Switch) {
        const std::int32_t* positions = x.lists + step->b;
        const auto index = static_cast<std::uint32_t>(compute(Op::Subtract, a, step->c));
        if (index < static_cast<std::uint32_t>(positions[-1]))
            SCURRY_GO_TO(x.steps + positions[index]);
    } else if constexpr (op == Op::Call) {
        if (!pushCall(step, r, x)) [[unlikely]]
            SCURRY_TAIL_CALL prepareCall<op>(step, r, x, last, arrays);
        const Slot* arguments = x.lists + step->b;
        forEachOf(static_cast<std::uint32_t>(arguments[-1]),
                  [=, parameters = r + arguments[-2]](std::size_t i) { parameters[i] = r[arguments[i]]; });
        SCURRY_GO_TO(step->target);
    } else if constexpr (op == Op::CallById) {
        const Slot* slots = x.lists + step->b;
        const Script* callee = x.program.findScript(r[slots[0]]);
        if (callee == nullptr) [[unlikely]]
            SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
        if (!pushCall(step, r, x)) [[unlikely]]
            SCURRY_TAIL_CALL prepareCall<op>(step, r, x, last, arrays);
        if (callee->parameterCount == 1 && slots[-1] == 2)
            r[callee->firstSlot] = r[slots[1]];
        else
            passArguments(*callee, slots + 1, slots[-1] - 1, r);
        SCURRY_GO_TO(x.steps + callee->entry);
    } else if constexpr (op == Op::Return) {
        last = a;
        const Step* call = x.steps + x.top[-1];
        const std::size_t saved = static_cast<std::uint32_t>(call->d);
        x.top -= saved + 1;
        forEachOf(saved, [top = x.top, slots = r + call->c](std::size_t i) { slots[i] = top[i]; });
        r[call->a] = last;
        SCURRY_GO_TO(call + 1);
    } else if constexpr (op == Op::Command) {
        x.position = step->c;
        if (step->d != 0)
            x.movedStorage = true;
        last = step->command->thunk(x, *step->command, x.lists + step->b);
        arrays = x.machine.arrays.lookup();
    } else {
        SCURRY_TAIL_CALL slowly(step, r, x, last, arrays);
    }

    if constexpr (form.hasResult() && !form.keepsResult())
        r[step->a] = last;
    if constexpr (sizeof...(following) > 0)
        SCURRY_TAIL_CALL execute<following...>(step + 1, r, x, last, arrays);
    else
        SCURRY_GO_TO(step + 1);
}

template <Form form, Form... following>
SCURRY_HANDLER void run(SCURRY_HANDLER_PARAMETERS) {
    SCURRY_TAIL_CALL execute<form, following...>(step, r, x, last, arrays);
}

// A pair starts with a form that most often goes on to the same step.
constexpr bool isPair(Form form, Form next) {
    const bool isCounted = form.op == Op::LoopUp || form.op == Op::IfWithin;
    if (form.op == Op::Return || form.op == Op::Call || form.op == Op::Switch ||
        (form.variant == Variant::Backward && !isCounted))
        return false;
    return next.usesLast() ? form.hasResult() : !form.keepsResult();
}

template <Form form, Form next>
constexpr Handler pairHandler() {
    if constexpr (isPair(form, next))
        return &run<form, next>;
    else
        return nullptr;
}

template <std::size_t... pair>
constexpr std::array<Handler, sizeof...(pair)> makePairHandlers(std::index_sequence<pair...>) {
    return {pairHandler<forms[pair / commonForms.size()], forms[pair % commonForms.size()]>()...};
}

template <std::size_t... form>
constexpr std::array<Handler, sizeof...(form)> makeHandlers(std::index_sequence<form...>) {
    return {&run<forms[form]>...};
}

} // namespace

Handler handlerFor(std::uint8_t form, std::uint8_t next) {
    constexpr std::size_t common = commonForms.size();
    static constexpr auto pairs = makePairHandlers(std::make_index_sequence<common * common>());
    static constexpr auto singles = makeHandlers(std::make_index_sequence<forms.size>());
    const Handler pair = form < common && next < common ? pairs[form * common + next] : nullptr;
    return pair != nullptr ? pair : singles[form];
}

Handler generalHandler() {
    return &slowly;
}

Handler acceleratorHandler() {
    return &accelerated;
}

void interpret(Execution& execution, int position) {
    const Step* step = execution.steps + position;
    execution.movedStorage = true;
    step->handler(step, execution.registers, execution, execution.linked.lastBefore(position, execution.registers),
                  execution.machine.arrays.lookup());
}

} // namespace scurry
