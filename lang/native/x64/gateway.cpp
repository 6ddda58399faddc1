#include "lang/native/x64/gateway.hpp"

namespace scurry::native {
namespace {

constexpr x86::Gpq preservedByCallee[] = {x86::rbx, x86::rbp, x86::r12, x86::r13, x86::r14, x86::r15};

x86::Mem held(int index) {
    return field(offsetof(Workspace, held) + index * sizeof(Value), 4);
}

void loadRegisters(x86::Assembler& a) {
    for (int i = 0; i < registerCount; ++i)
        a.mov(slotRegisters[i], held(i));
}

void storeRegisters(x86::Assembler& a) {
    for (int i = 0; i < registerCount; ++i)
        a.mov(held(i), slotRegisters[i]);
    a.mov(field(offsetof(Workspace, stoppedIn)), x86::rdx);
    a.mov(field(offsetof(Workspace, top)), stackTop);
}

} // namespace

std::optional<Gateway> Gateway::build(CodePages& pages) {
    asmjit::CodeHolder code;
    code.init(asmjit::Environment::host());
    x86::Assembler a(&code);
    const asmjit::Label asCallee = a.newLabel();
    const asmjit::Label leave = a.newLabel();

    // Inside a script the processor's stack is aligned for calling C++.
    for (const x86::Gpq& preserved : preservedByCallee)
        a.push(preserved);
    a.push(x86::rax);
    a.lea(workspaceBase, x86::ptr(x86::rdi, workspaceBias));
    a.mov(x86::rax, x86::rsi);
    a.mov(field(offsetof(Workspace, processorStack)), x86::rsp);
    a.mov(slotBase, field(offsetof(Workspace, slots)));
    a.mov(stackTop, field(offsetof(Workspace, top)));
    loadRegisters(a);
    a.call(asCallee);
    a.mov(x86::edx, 1);
    a.bind(leave);
    a.mov(field(offsetof(Workspace, top)), stackTop);
    a.pop(x86::rcx);
    for (auto preserved = std::rbegin(preservedByCallee); preserved != std::rend(preservedByCallee); ++preserved)
        a.pop(*preserved);
    a.ret();

    a.bind(asCallee);
    a.push(x86::rax);
    a.jmp(x86::rax);

    const std::size_t notCompiled = a.offset();
    a.xor_(x86::edx, x86::edx);
    const std::size_t stop = a.offset();
    storeRegisters(a);
    a.mov(x86::rsp, field(offsetof(Workspace, processorStack)));
    a.xor_(x86::edx, x86::edx);
    a.jmp(leave);

    const std::size_t slowly = a.offset();
    storeRegisters(a);
    a.push(x86::rax);
    a.lea(x86::rdi, field(0));
    a.mov(x86::esi, x86::eax);
    a.call(asmjit::imm(&native::runSlowly));
    a.pop(x86::rax);
    loadRegisters(a);
    a.ret();

    const std::byte* base = pages.add(code);
    if (base == nullptr)
        return std::nullopt;
    return Gateway{asmjit::ptr_as_func<decltype(enter)>(const_cast<std::byte*>(base)), base + stop, base + slowly,
                   base + notCompiled};
}

} // namespace scurry::native
