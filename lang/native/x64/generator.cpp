#include "lang/native/x64/generator.hpp"

#include "lang/native/region.hpp"

#include <numeric>

namespace scurry::native {

using asmjit::imm;
using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;

// The frame has the values that got no register, and then a place to keep each register during a call.
Generator::Generator(const Graph& graph, const Gateway& gateway)
    : graph(graph), gateway(gateway), usage(graph), allocation(graph, usage, registerCount, firstPreserved),
      frameBytes(((allocation.framePlaces + registerCount) | 1) * 8), blockLabels(graph.blocks.size()),
      exitLabels(graph.exits.size()) {
    code.init(asmjit::Environment::host());
    code.setErrorHandler(&errors);
    code.attach(&a);
    a.addEncodingOptions(asmjit::EncodingOptions::kOptimizedAlign | asmjit::EncodingOptions::kOptimizeForSize);
    entry = a.newLabel();
    std::ranges::generate(blockLabels, [&] { return a.newLabel(); });
    std::ranges::generate(exitLabels, [&] { return a.newLabel(); });
}

Generator::Code Generator::generate(CodePages& pages, Exits& exits, const Script* started) {
    describeExits(exits);
    if (started != nullptr)
        takeArguments(*started);
    const std::size_t entryOffset = a.offset();
    a.bind(entry);
    a.sub(x86::rsp, frameBytes);
    a.cmp(x86::rsp, field(offsetof(Workspace, processorStackEnd)));
    a.jb(exitLabels[Graph::exitAtStart]);

    std::vector<int> order(graph.blocks.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(), [&](int block) { return !graph.blocks[block].isRare; });
    for (std::size_t i = 0; i < order.size(); ++i)
        writeBlock(order[i], i + 1 < order.size() ? order[i + 1] : -1);
    for (; !deferred.empty(); deferred.pop_front())
        deferred.front()();

    const asmjit::Label leave = a.newLabel();
    a.bind(leave);
    a.jmp(imm(gateway.leave));
    for (std::size_t exit = 0; exit < exitLabels.size(); ++exit) {
        a.bind(exitLabels[exit]);
        a.mov(rax, imm(&exits.all[exit]));
        a.jmp(leave);
    }
    const std::byte* start = pages.add(code);
    return start == nullptr ? Code{} : Code{start + entryOffset, start};
}

// Where a call by id comes in. See ScriptCode.
void Generator::takeArguments(const Script& script) {
    const auto slotOf = [first = script.firstSlot](int parameter) {
        return x86::ptr(slotBase, (first + parameter) * static_cast<int>(sizeof(Value)), 4);
    };
    const int count = script.parameterCount;
    if (count == 0)
        return;
    copy(slotOf(0), edx);
    for (int i = 1; i < count; ++i)
        copy(slotOf(i), field(offsetof(Workspace, arguments) + i * sizeof(Value), 4));
    a.cmp(eax, count);
    a.jb(outOfLine([=, this] {
        for (int i = count - 1; i >= 0; --i) {
            copy(slotOf(i), imm(0));
            a.cmp(eax, i);
            a.je(entry);
        }
    }));
}

void Generator::describeExits(Exits& exits) const {
    exits.variables.resize(graph.snapshots.size());
    exits.all.reserve(graph.exits.size());
    for (const Graph::Exit& exit : graph.exits) {
        const Snapshot& snapshot = graph.snapshots[exit.snapshot];
        Exit::Variables& variables = exits.variables[exit.snapshot];
        variables.reserve(snapshot.variables.size());
        if (variables.empty())
            for (const auto& [slot, value] : snapshot.variables)
                variables.emplace_back(slot, allocation[value]);
        exits.all.push_back({snapshot.position, exit.goesOn, exit.failed, exit.failedAt, &variables});
    }
}

void Generator::operation(Id id) {
    current = id;
    node = &graph[id];
    switch (node->kind) {
    case Kind::Add: return binary(x86::Inst::kIdAdd, true);
    case Kind::Subtract: return binary(x86::Inst::kIdSub, false);
    case Kind::Multiply: return binary(x86::Inst::kIdImul, true);
    case Kind::And: return binary(x86::Inst::kIdAnd, true);
    case Kind::Or: return binary(x86::Inst::kIdOr, true);
    case Kind::Xor: return binary(x86::Inst::kIdXor, true);
    case Kind::ShiftRight:
        copy(resultRegister(), operand(node->in[0]));
        a.shr(resultRegister(), node->number);
        return copy(result(), resultRegister());
    case Kind::DivideBy:
    case Kind::DivideNaturalBy: return divideByConstant();
    case Kind::Invert: return invert();
    case Kind::DivideByInverse: return divideByInverse();
    case Kind::Abs: return absolute();
    case Kind::Widen: a.movsxd(resultRegister(), inRegister(node->in[0], edx)); return copy(result(), resultRegister());
    case Kind::Address: a.lea(resultRegister(), address(*node)); return copy(result(), resultRegister());
    case Kind::Compare:
        a.set(compare(), x86::dl);
        a.movzx(resultRegister(), x86::dl);
        return copy(result(), resultRegister());
    case Kind::Select: return select();
    case Kind::Divide:
    case Kind::Modulus: return divide();
    case Kind::Sqrt: return squareRoot();
    case Kind::Bit:
        a.xor_(eax, eax);
        a.bts(eax, inRegister(node->in[0], edx));
        return copy(result(), eax);
    case Kind::Load: return load();
    case Kind::Store: return store();
    case Kind::Guard: a.j(x86::negateCond(compare()), exitLabels[node->exit]); return;
    case Kind::Find: return find();
    case Kind::Call:
    case Kind::CallScript: return call();
    default: return;
    }
}

// Returns a label for code that is written after the blocks, where it is out of the way.
asmjit::Label Generator::outOfLine(std::function<void()> write) {
    const asmjit::Label label = a.newLabel();
    deferred.emplace_back([this, label, write = std::move(write)] {
        a.bind(label);
        write();
    });
    return label;
}

void Generator::find() {
    const auto place = static_cast<int>(node->number);
    const Operand layer = operand(node->in[0]);
    const asmjit::Label found = a.newLabel();
    const asmjit::Label missing = outOfLine([=, this] {
        a.mov(eax, place);
        copy(edx, layer);
        a.call(imm(gateway.find));
        a.jmp(found);
    });
    a.test(field(offsetof(Workspace, foundPlaces), 4), static_cast<Value>(1U << place));
    a.jz(missing);
    if (!layer.isImm()) {
        const std::size_t offset = offsetof(Workspace, found) + place * sizeof(Workspace::Found);
        a.cmp(field(offset + offsetof(Workspace::Found, layer), 4), inRegister(node->in[0], edx));
        a.jne(missing);
    }
    a.bind(found);
}

// A script may use every register, and C++ keeps some.
void Generator::call() {
    const bool callsScript = node->kind == Kind::CallScript;
    unsigned saved = allocation.heldAcross(current) & (callsScript ? ~0U : (1U << firstPreserved) - 1);
    if (const Location place = allocation[current]; place.kind == Location::Kind::Register)
        saved &= ~(1U << place.number);
    const auto placeOf = [&](int index) {
        return operandAt({Location::Kind::Frame, allocation.framePlaces + index}, 8);
    };
    forEachIn(saved, [&](int index) { copy(placeOf(index), valueRegisters[index]); });

    if (callsScript) {
        const auto pushed = static_cast<int>(node->number * sizeof(Value));
        a.add(stackTop, pushed);
        if (node->in[0] == none) {
            a.call(entry);
        } else {
            copy(eax, operand(node->in[1]));
            if (node->in[2] != none)
                copy(edx, operand(node->in[2]));
            a.emit(x86::Inst::kIdCall, operand(node->in[0], 8));
        }
        a.sub(stackTop, pushed);
    } else {
        const auto pass = [&](const x86::Gp& to, Id value) {
            const int bytes = graph[value].bytes == 8 ? 8 : 4;
            copy(bytes == 8 ? x86::Gp(to.r64()) : x86::Gp(to.r32()), operand(value, bytes));
        };
        const bool isInTheWay = operand(node->in[1], 8) == x86::rdi;
        if (node->in[2] != none)
            pass(rdx, node->in[2]);
        if (isInTheWay)
            a.mov(rax, x86::rdi);
        pass(x86::rdi, node->in[0]);
        isInTheWay ? copy(x86::rsi, rax) : pass(x86::rsi, node->in[1]);
        a.call(imm(node->number));
    }

    forEachIn(saved, [&](int index) { copy(valueRegisters[index], placeOf(index)); });
    if (usage.isUsed(current))
        copy(result(), eax);
}

} // namespace scurry::native
