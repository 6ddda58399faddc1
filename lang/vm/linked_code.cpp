#include "lang/vm/linked_code.hpp"

#include "lang/vm/arithmetic.hpp"
#include "lang/vm/builtins.hpp"
#include "lang/vm/flow.hpp"

namespace scurry {
namespace {

std::vector<bool> findJumpTargets(const Program& program) {
    std::vector<bool> isTarget(program.code.size());
    for (const Instruction& instruction : program.code) {
        if (isJump(instruction.op))
            isTarget[instruction.c] = true;
        if (instruction.op == Op::Switch)
            for (const int target : program.list(instruction.b))
                isTarget[target] = true;
    }
    return isTarget;
}

// The position in `forms` of the one that does the least work, among those with only letters that `best` has.
std::uint8_t nearestForm(Form best) {
    static const auto formsOf = [] {
        std::array<std::vector<std::uint8_t>, std::size(opInfos)> lists;
        for (std::size_t index = 0; index < forms.size; ++index)
            lists[std::to_underlying(forms[index].op)].push_back(static_cast<std::uint8_t>(index));
        return lists;
    }();
    const auto saving = [&](std::uint8_t index) {
        const Form& form = forms[index];
        int total = 0;
        for (int i = 0; i < 4; ++i) {
            if (form.letters[i] != '.' && form.letters[i] != best.letters[i])
                return -1;
            total += form.letters[i] == '.' ? 0 : form.letters[i] != 'L' ? 1 : i == 0 && form.hasResult() ? 2 : 4;
        }
        return form.variant == best.variant && form.byHandle == best.byHandle ? total : -1;
    };
    return std::ranges::max(formsOf[std::to_underlying(best.op)], {}, saving);
}

std::array<std::int32_t*, 4> operandsOf(Step& step) {
    return {&step.a, &step.b, &step.c, &step.d};
}

// Where the order does not matter, forms have the last result on the left and a constant on the right.
void putInOrder(Op op, Step& step, std::optional<Slot> last) {
    const auto order = [last](Slot& left, Slot& right) {
        if (right == last || Program::isConstant(left))
            std::swap(left, right);
    };
    if (op == Op::Add || op == Op::Multiply || op == Op::And || op == Op::ReadGlobal)
        order(step.b, step.c);
    if (op == Op::IfEqual || op == Op::IfNotEqual)
        order(step.a, step.b);
}

} // namespace

LinkedCode::LinkedCode(const Program& program, bool isAccelerated)
    : steps(program.code.size()), places(program), program(program), isAccelerated(isAccelerated),
      formAt(steps.size()) {
    if (places.extraData != nullptr)
        toExtraData = {*places.extraData, *places.extraData->storage, Places::ofExtraData};
    const std::vector<bool> isTarget = findJumpTargets(program);
    // An accelerator takes over the code that matters, and an observer must see every result.
    const std::vector<bool> isFleeting = isAccelerated ? std::vector<bool>(steps.size()) : findFleetingResults(program);

    // Backwards, because a result can only be kept from its slot if the next form has no use for that.
    bool nextUsesOnlyLast = false;
    for (int position = static_cast<int>(steps.size()) - 1; position >= 0; --position) {
        Form best = decode(position);
        if (isFleeting[position] && nextUsesOnlyLast)
            best.letters[0] = 'L';
        const bool followsResult =
            position > 0 && !isTarget[position] && Form(program.code[position - 1].op).hasResult();
        nextUsesOnlyLast =
            chooseForm(position, best, followsResult ? std::optional(program.code[position - 1].a) : std::nullopt);
    }
    for (int position = 0; position < std::ssize(steps); ++position)
        release(position);
}

// Fills in the step, and returns its most general form.
Form LinkedCode::decode(int position) {
    const auto [op, a, b, c, d] = program.code[position];
    Step& step = steps[position];
    step = {nullptr, {}, a, b, c, d};
    if (op == Op::Command)
        return decodeCommand(position);
    if (isJump(op))
        step.target = &steps[c];
    if (op == Op::Call)
        step.target = &steps[program.scripts[c].entry];
    if (hasCallsite(op)) {
        step.c = program.callsites[d].firstSaved;
        step.d = program.callsites[d].savedCount;
    }
    if (accessesArray(op) || op == Op::AddElement)
        step.metExtraData = false;
    if (op == Op::DivideBy || op == Op::ModulusBy) {
        const Reciprocal reciprocal = Reciprocal::of(c);
        step.division = {static_cast<std::uint32_t>(reciprocal.multiplier), 0};
        step.d = reciprocal.shift;
        return {op, "", isAccelerated ? Variant::Noting : Variant::Plain};
    }
    return {op, op == Op::LoopUp && d == 1 ? "...1" : "",
            isJump(op) && c <= position ? Variant::Backward : Variant::Plain};
}

Form LinkedCode::decodeCommand(int position) {
    Step& step = steps[position];
    const Builtin& command = *program.commands[step.c];
    std::span<const Slot> slots = program.list(step.b);
    step.command = &command;
    step.c = position;
    step.d = static_cast<int>(command.movesStorage);
    if (!isSimple(command))
        return {Op::Command};

    const Shortcut& shortcut = *command.shortcut;
    const Storage& storage = *shortcut.storage;
    Value layer = 0;
    if (storage.key == Storage::Key::Point && slots.size() > (shortcut.kind == Shortcut::Kind::ReadCell ? 2 : 3)) {
        if (!Program::isConstant(slots.back()))
            return {Op::Command};
        layer = program.constant(slots.back());
        slots = slots.first(slots.size() - 1);
    }
    const int place = places.reserve(storage, layer);
    const bool byHandle = storage.key == Storage::Key::Handle;
    if (place == Places::none || slots.size() > 3 || (byHandle && place != Places::ofExtraData))
        return {Op::Command};

    const int lastOffset = shortcut.offset + (slots.size() == 3 ? static_cast<int>(sizeof(Value)) : 0);
    step.link = &links.try_emplace({&command, layer}, shortcut, storage, place, layer, lastOffset).first->second;
    step.b = slots[0];
    step.c = slots[slots.size() > 1 ? 1 : 0];
    step.d = slots.back();
    const int variant = std::to_underlying(Variant::ReadCell) + std::to_underlying(shortcut.kind);
    return {Op::Command, "", static_cast<Variant>(variant), byHandle};
}

// `last` is the slot of the result before. Returns whether the form reads that, and only from the processor's register.
bool LinkedCode::chooseForm(int position, Form best, std::optional<Slot> last) {
    Step& step = steps[position];
    putInOrder(best.op, step, last);
    const auto operands = operandsOf(step);
    Value constants[4] = {};
    for (int i = 0; i < 4; ++i) {
        if (infoOf(best.op).operands[i] != 'r')
            continue;
        if (Program::isConstant(*operands[i]))
            constants[i] = program.constant(*operands[i]);
        best.letters[i] = Program::isConstant(*operands[i]) ? 'k' : *operands[i] == last ? 'L' : '.';
    }
    // Only IfLess has forms for a constant.
    if (best.op == Op::IfLessOrEqual && best.variant == Variant::Plain &&
        (best.letters[0] == 'k') != (best.letters[1] == 'k') && constants[0] != INT32_MIN &&
        constants[1] != INT32_MAX) {
        best.op = Op::IfLess;
        --constants[0];
        ++constants[1];
    }

    formAt[position] = nearestForm(best);
    const Form& form = forms[formAt[position]];
    bool usesOnlyLast = form.usesLast();
    for (int i = 0; i < 4; ++i) {
        if (form.letters[i] == 'k')
            *operands[i] = constants[i];
        if (infoOf(best.op).operands[i] == 'r' && best.letters[i] == 'L' && form.letters[i] != 'L')
            usesOnlyLast = false;
    }
    return usesOnlyLast;
}

void LinkedCode::release(int position) {
    steps[position].handler = ownHandler(position);
}

Handler LinkedCode::ownHandler(int position) const {
    const std::uint8_t form = formAt[position];
    const Instruction& instruction = program.code[position];
    if (isObserved)
        return forms[form].isShortcut() ? generalHandler() : handlerFor(form);
    if (!fallsThrough(instruction.op) && instruction.op != Op::Jump)
        return handlerFor(form);
    // An accelerator may claim the head of a loop, so the jump back to it must not run that too.
    if (isAccelerated && forms[form].variant == Variant::Backward)
        return handlerFor(form);
    return handlerFor(form, formAt[forms[form].pairsWithTarget() ? instruction.c : position + 1]);
}

} // namespace scurry
