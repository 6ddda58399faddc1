#include "runtime/app/subcommands.hpp"

#include <stdexcept>

namespace scurry {

int serveLanguage(const std::shared_ptr<const Builtins>& /*builtins*/) {
    throw std::runtime_error("`scurry lsp` is not built yet");
}

} // namespace scurry
