// Memory for machine code. A page is written first and made executable after, and is never both.
#pragma once

#include <asmjit/core.h>

#include <cstddef>
#include <vector>

namespace scurry::native {

class CodePages {
public:
    CodePages() = default;
    CodePages(const CodePages&) = delete;
    CodePages& operator=(const CodePages&) = delete;
    ~CodePages();

    // Returns where the code now is, or null if the system refuses.
    const std::byte* add(asmjit::CodeHolder& code);

private:
    std::vector<std::pair<void*, std::size_t>> blocks;
};

} // namespace scurry::native
