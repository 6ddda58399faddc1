// Where values are, and moving them. A value of four bytes has zeros above it in a register, but not in the frame.
#include "lang/native/x64/generator.hpp"

namespace scurry::native {

using x86::rax;
using x86::rdx;

namespace {

x86::Gp sized(const x86::Gp& whole, int bytes) {
    return bytes == 8   ? x86::Gp(whole.r64())
           : bytes == 4 ? x86::Gp(whole.r32())
           : bytes == 2 ? x86::Gp(whole.r16())
                        : x86::Gp(whole.r8());
}

} // namespace

asmjit::Operand Generator::operandAt(Location location, int bytes) {
    switch (location.kind) {
    case Location::Kind::Constant: return asmjit::imm(location.number);
    case Location::Kind::Register: return sized(valueRegisters[location.number], bytes);
    case Location::Kind::Frame: return x86::ptr(x86::rsp, location.number * 8, bytes);
    default: throw std::logic_error("native code uses a value that has no place");
    }
}

// For a folded load, this may first write code that uses rax and rdx, and the result may use rax.
asmjit::Operand Generator::operand(Id id, int bytes) {
    const Node& value = graph[id];
    if (value.kind == Kind::Constant)
        return asmjit::imm(value.number);
    if (value.kind == Kind::Base)
        return std::array{slotBase, workspaceBase, stackTop}[value.number];
    if (!usage.isFolded(id))
        return operandAt(allocation[id], bytes);
    x86::Mem place = address(value);
    place.setSize(std::min<int>(bytes, value.bytes));
    return place;
}

x86::Gp Generator::inRegister(Id id, const x86::Gp& spare) {
    const Operand place = operand(id, static_cast<int>(spare.size()));
    if (place.isReg())
        return place.as<x86::Gp>();
    copy(spare, place);
    return spare;
}

// The same goes for this.
x86::Mem Generator::address(const Node& of) {
    const x86::Gp base = inRegister(of.in[0], rax);
    const auto offset = static_cast<std::int32_t>(of.number);
    if (of.in[1] == none)
        return x86::ptr(base, offset, of.bytes);
    const x86::Gp spare = base == rax ? rdx : rax;
    const x86::Gp index = inRegister(of.in[1], sized(spare, graph[of.in[1]].bytes == 8 ? 8 : 4)).r64();
    if (index != rdx)
        return x86::ptr(base, index, of.scale, offset, of.bytes);
    a.lea(rax, x86::ptr(base, index, of.scale));
    return x86::ptr(rax, offset, of.bytes);
}

x86::Gp Generator::resultRegister() {
    const Operand place = result();
    return place.isReg() ? place.as<x86::Gp>() : sized(rdx, static_cast<int>(place.size()));
}

// Leaves the flags alone. From memory to memory, it uses edx.
void Generator::copy(const Operand& to, const Operand& from) {
    if (to == from)
        return;
    if (to.isMem() && from.isMem()) {
        const x86::Gp spare = sized(rdx, static_cast<int>(to.size()));
        a.emit(x86::Inst::kIdMov, spare, from);
        a.emit(x86::Inst::kIdMov, to, spare);
    } else {
        a.emit(x86::Inst::kIdMov, to, from);
    }
}

void Generator::load() {
    a.emit(node->bytes < 4 ? x86::Inst::kIdMovzx : x86::Inst::kIdMov, resultRegister(), address(*node));
    copy(result(), resultRegister());
}

void Generator::store() {
    const x86::Mem place = address(*node);
    const Node& value = graph[node->in[2]];
    if (value.kind == Kind::Constant && node->bytes < 4)
        copy(place, asmjit::imm(value.number & UINT8_MAX));
    else
        copy(place, operand(node->in[2], node->bytes));
}

} // namespace scurry::native
