#include "lang/native/x64/gateway.hpp"

#include <ranges>

namespace scurry::native {
namespace {

using enum Gateway::Outcome::Kind;

constexpr x86::Gpq preservedByCallee[] = {x86::rbx, x86::rbp, x86::r12, x86::r13, x86::r14, x86::r15};
constexpr int processorStackBytes = 256 * 1024; // Calls that go deeper start again from the interpreter.

} // namespace

std::optional<Gateway> Gateway::build(CodePages& pages) {
    asmjit::CodeHolder code;
    code.init(asmjit::Environment::host());
    x86::Assembler a(&code);
    const asmjit::Label finish = a.newLabel();

    // Inside a region the processor's stack is aligned for calling C++.
    for (const x86::Gpq& preserved : preservedByCallee)
        a.push(preserved);
    a.push(x86::rax);
    a.mov(workspaceBase, x86::rdi);
    a.mov(field(offsetof(Workspace, processorStack)), x86::rsp);
    a.lea(x86::rax, x86::ptr(x86::rsp, -processorStackBytes));
    a.mov(field(offsetof(Workspace, processorStackEnd)), x86::rax);
    a.mov(slotBase, field(offsetof(Workspace, slots)));
    a.mov(stackTop, field(offsetof(Workspace, top)));
    a.call(x86::rsi);
    a.mov(x86::edx, Returned);
    a.bind(finish);
    a.mov(field(offsetof(Workspace, top)), stackTop);
    a.mov(x86::rsp, field(offsetof(Workspace, processorStack)));
    a.pop(x86::rcx);
    for (const x86::Gpq& preserved : preservedByCallee | std::views::reverse)
        a.pop(preserved);
    a.ret();

    const std::size_t lacksCode = a.offset();
    a.mov(x86::edx, LacksCode);
    a.jmp(finish);

    const std::size_t leave = a.offset();
    for (int i = 0; i < registerCount; ++i)
        a.mov(field(offsetof(Workspace, held) + i * sizeof(Value), 4), valueRegisters[i].r32());
    a.mov(x86::rbp, x86::rax);
    a.mov(x86::rdi, workspaceBase);
    a.mov(x86::rsi, x86::rax);
    a.mov(x86::rdx, x86::rsp);
    a.call(asmjit::imm(&writeBack));
    a.mov(x86::rax, x86::rbp);
    a.mov(x86::edx, Left);
    a.jmp(finish);

    const std::size_t find = a.offset();
    static_assert(firstPreserved % 2 == 1, "with the return address, they keep the stack aligned");
    for (int i = 0; i < firstPreserved; ++i)
        a.push(valueRegisters[i]);
    a.mov(x86::rdi, workspaceBase);
    a.mov(x86::esi, x86::eax);
    a.call(asmjit::imm(&findStorage));
    for (int i = firstPreserved; i-- > 0;)
        a.pop(valueRegisters[i]);
    a.ret();

    const std::byte* base = pages.add(code);
    if (base == nullptr)
        return std::nullopt;
    return Gateway{asmjit::ptr_as_func<decltype(enter)>(const_cast<std::byte*>(base)), base + leave, base + find,
                   base + lacksCode};
}

} // namespace scurry::native
