#pragma once

#include "tests/lang/harness.hpp"
#include "tests/support/catch.hpp"

namespace scurry::test {

// Fails the test if the text does not compile.
inline std::shared_ptr<const Program> programOf(std::string text,
                                                std::shared_ptr<const Builtins> builtins = coreBuiltins()) {
    const Compilation compilation = compileText(std::move(text), std::move(builtins));
    if (!compilation.program)
        FAIL(messagesOf(compilation));
    return compilation.program;
}

} // namespace scurry::test
