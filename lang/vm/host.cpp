#include "lang/vm/host.hpp"

#include "lang/text/printable.hpp"

#include <random>

#include <fmt/core.h>

namespace scurry {

void Host::print(std::string_view line) {
    fmt::print("{}\n", printable(line));
}

bool Host::report(const Diagnostic& error) {
    fmt::print(stderr, "{}", formatDiagnostic(error));
    return false;
}

bool Host::keepRunning(const std::function<Diagnostic(std::string message)>&) {
    return true;
}

Array* Host::extraData(Value) {
    return nullptr;
}

Value Host::seedRandom(Value seed) {
    return seed != 0 ? seed : static_cast<Value>(std::random_device()());
}

} // namespace scurry
