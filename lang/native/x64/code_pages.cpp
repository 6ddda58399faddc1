#include "lang/native/x64/code_pages.hpp"

namespace scurry::native {

namespace VirtMem = asmjit::VirtMem;

CodePages::~CodePages() {
    for (const auto& [address, size] : blocks)
        VirtMem::release(address, size);
}

const std::byte* CodePages::add(asmjit::CodeHolder& code) {
    if (code.flatten() != asmjit::kErrorOk || code.resolveUnresolvedLinks() != asmjit::kErrorOk)
        return nullptr;
    const std::size_t size = asmjit::Support::alignUp(code.codeSize(), VirtMem::info().pageSize);
    void* address = nullptr;
    if (VirtMem::alloc(&address, size, VirtMem::MemoryFlags::kAccessRW) != asmjit::kErrorOk)
        return nullptr;
    blocks.emplace_back(address, size);
    const bool ready = code.relocateToBase(reinterpret_cast<std::uintptr_t>(address)) == asmjit::kErrorOk &&
                       code.copyFlattenedData(address, size) == asmjit::kErrorOk &&
                       VirtMem::protect(address, size, VirtMem::MemoryFlags::kAccessRX) == asmjit::kErrorOk;
    return ready ? static_cast<const std::byte*>(address) : nullptr;
}

} // namespace scurry::native
