#include "runtime/app/subcommands.hpp"

#include <stdexcept>

namespace scurry {

int serveDebugger(const std::shared_ptr<const Builtins>& /*builtins*/) {
    throw std::runtime_error("`scurry debug` is not built yet");
}

} // namespace scurry
