#include "runtime/app/debug/serve.hpp"
#include "runtime/app/subcommands.hpp"

#include <iostream>

namespace scurry {

int serveDebugger(const std::shared_ptr<const Builtins>& builtins) {
    // Otherwise the thread that reads holds the lock of `stdin`, and some C libraries wait for that lock at exit.
    std::ios::sync_with_stdio(false);
    debug::serve(std::cin, std::cout, builtins);
    return exitStatus::success;
}

} // namespace scurry
