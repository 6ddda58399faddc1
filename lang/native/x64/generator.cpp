#include "lang/native/x64/generator.hpp"

namespace scurry::native {

Generator::Generator(Compiled& compiled, const Gateway& gateway, const Execution& execution,
                     std::span<const void* const> callEntries, Places& places)
    : compiled(compiled), region(compiled.region), program(region.program), gateway(gateway), execution(execution),
      callEntries(callEntries), places(places), views(region) {
    code.init(asmjit::Environment::host());
    code.setErrorHandler(&errors);
    code.attach(&a);
    a.addEncodingOptions(asmjit::EncodingOptions::kOptimizedAlign);
    labels.resize(region.end - region.start + 1);
    std::ranges::generate(labels, [&] { return a.newLabel(); });
    passLabels.resize(region.loops.size());
    std::ranges::generate(passLabels, [&] { return a.newLabel(); });
    callEntry = a.newLabel();
    stop = a.newLabel();
    runSlowly = a.newLabel();
    extraDataFinder = a.newLabel();
}

bool Generator::generate(CodePages& pages) {
    a.bind(callEntry);
    a.push(x86::rax);
    load(region.liveBefore(region.start));
    for (at = region.start; at < region.end; ++at) {
        current = program.code[at];
        a.bind(labelAt(at));
        const int loop = region.loopStartingAt(at);
        if (loop >= 0) {
            checkViews(views.assumedBy(loop));
            a.align(asmjit::AlignMode::kCode, 32);
            a.bind(passLabels[loop]);
        }
        compiled.offsets.push_back(static_cast<std::uint32_t>(a.offset()));
        if (loop >= 0 && !isBrief(program, region.loops[loop]))
            pollInterrupt(stopHere());
        instruction();
    }
    a.bind(labels.back());
    stopAt(region.end);

    for (std::size_t i = 0; i < deferred.size(); ++i) { // NOLINT(modernize-loop-convert): writing one can add more
        at = deferred[i].first;
        current = program.code[at];
        std::exchange(deferred[i].second, nullptr)();
    }
    for (const auto& [label, target] : {std::pair(stop, gateway.stop), std::pair(runSlowly, gateway.runSlowly)}) {
        a.bind(label);
        a.mov(x86::rdx, asmjit::imm(&compiled));
        a.jmp(asmjit::imm(target));
    }

    a.bind(extraDataFinder);
    if (places.extraData != nullptr)
        findExtraData();

    compiled.code = pages.add(code);
    compiled.callEntry = region.start == region.script.entry ? compiled.code : nullptr;
    return compiled.code != nullptr;
}

void Generator::instruction() {
    switch (current.op) {
    case Op::Move: return copy(operand(current.a), operand(current.b));
    case Op::Clear:
        for (Slot slot = current.a; slot < current.a + current.b; ++slot)
            copy(operand(slot), asmjit::imm(0));
        return;
    case Op::Add: return add(current.a, current.b, current.c);
    case Op::Subtract: return binary(x86::Inst::kIdSub, false);
    case Op::Multiply: return binary(x86::Inst::kIdImul, true);
    case Op::And: return binary(x86::Inst::kIdAnd, true);
    case Op::Or: return binary(x86::Inst::kIdOr, true);
    case Op::Xor: return binary(x86::Inst::kIdXor, true);
    case Op::Divide:
    case Op::Modulus: return divide();
    case Op::DivideBy:
    case Op::ModulusBy: return divideByConstant();
    case Op::Power: return power();
    case Op::Equal:
    case Op::NotEqual:
    case Op::Less:
    case Op::LessOrEqual:
        a.xor_(x86::edx, x86::edx);
        a.set(compare(current.op, current.b, current.c), x86::dl);
        return copy(operand(current.a), x86::edx);
    case Op::Abs: return absolute();
    case Op::Min:
    case Op::Max:
    case Op::Sign:
    case Op::DirectionX:
    case Op::DirectionY:
    case Op::Sqrt: return mathFunction();
    case Op::ReadGlobal:
    case Op::WriteGlobal: return accessGlobal();
    case Op::ArrayLength:
    case Op::ReadElement:
    case Op::WriteElement: return accessElement();
    case Op::TryElement: return tryElement();
    case Op::AddElement: return addElement();
    case Op::ReadCharacter:
    case Op::StringLength: return readString();
    case Op::WriteCharacter: return writeCharacter();
    case Op::AddCharacter: return addCharacter();
    case Op::Switch: return jumpTable();
    case Op::Call: return callScript();
    case Op::CallById: return callById();
    case Op::Command: return program.commands[current.c]->shortcut ? takeShortcut() : callCommand();
    case Op::Return:
        copy(x86::eax, operand(current.a));
        a.pop(x86::rdx);
        a.ret();
        return;
    case Op::Fail: a.jmp(slowPath()); return;
    case Op::WaitingCommand:
    case Op::End: return stopAt(at);
    default: return jump();
    }
}

asmjit::Label Generator::labelAt(int position) {
    if (position >= region.start && position <= region.end)
        return labels[position - region.start];
    return outOfLine([this, position] { stopAt(position); });
}

// Returns a label for code that is written after the region's, where it is out of the way.
asmjit::Label Generator::outOfLine(std::function<void()> write) {
    const asmjit::Label label = a.newLabel();
    deferred.emplace_back(at, [this, label, write = std::move(write)] {
        a.bind(label);
        write();
    });
    return label;
}

void Generator::stopAt(int position) {
    a.mov(x86::eax, position);
    a.jmp(stop);
}

// Where to go, before the instruction has changed anything, to leave it and the rest to the interpreter.
asmjit::Label Generator::stopHere() {
    return outOfLine([this] { stopAt(at); });
}

// The same, to leave only this instruction to the interpreter.
asmjit::Label Generator::slowPath() {
    return outOfLine([this] {
        a.mov(x86::eax, at);
        a.call(runSlowly);
        a.jmp(labelAt(at + 1));
    });
}

// The same, but quicker, for an instruction that a helper can run from the slots. It is also given `number`.
asmjit::Label Generator::helperPath(Value (*helper)(Workspace*, int, int) noexcept, int number) {
    return outOfLine([=, this] {
        prepareCommand();
        a.lea(x86::rdi, field(0));
        a.mov(x86::esi, at);
        a.mov(x86::edx, number);
        a.call(asmjit::imm(helper));
        finishCommand();
        a.jmp(labelAt(at + 1));
    });
}

void Generator::pollInterrupt(const asmjit::Label& interrupted) {
    a.mov(x86::rax, field(offsetof(Workspace, interrupt)));
    a.cmp(x86::byte_ptr(x86::rax), 0);
    a.jne(interrupted);
}

asmjit::Operand Generator::operand(Slot slot) const {
    if (Program::isConstant(slot))
        return asmjit::imm(program.constant(slot));
    const int index = region.registerOf(slot);
    return index == Region::noRegister ? asmjit::Operand(memory(slot)) : asmjit::Operand(slotRegisters[index]);
}

x86::Gp Generator::inRegister(Slot slot, const x86::Gp& spare) {
    const asmjit::Operand place = operand(slot);
    if (place.isReg())
        return place.as<x86::Gp>();
    copy(spare, place);
    return spare;
}

x86::Gp Generator::resultRegister(Slot slot) const {
    const asmjit::Operand place = operand(slot);
    return place.isReg() ? place.as<x86::Gp>() : x86::eax;
}

// Leaves the flags alone. From memory to memory, it uses eax.
void Generator::copy(const asmjit::Operand& to, const asmjit::Operand& from) {
    if (to == from)
        return;
    if (to.isMem() && from.isMem()) {
        a.emit(x86::Inst::kIdMov, x86::eax, from);
        a.emit(x86::Inst::kIdMov, to, x86::eax);
    } else {
        a.emit(x86::Inst::kIdMov, to, from);
    }
}

void Generator::write(const x86::Mem& to, Slot slot, const x86::Gp& spare) {
    copy(to, operand(slot).isMem() ? inRegister(slot, spare) : operand(slot));
}

void Generator::store(SlotSet slots) {
    forEachIn(slots,
              [&](int index) { copy(memory(region.candidates[index].slot), operand(region.candidates[index].slot)); });
}

void Generator::load(SlotSet slots) {
    forEachIn(slots,
              [&](int index) { copy(operand(region.candidates[index].slot), memory(region.candidates[index].slot)); });
}

} // namespace scurry::native
