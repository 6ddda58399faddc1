#include <scurry/runtime.hpp>

#include <cmath>
#include <numbers>

void addCommands(scurry::Builtins& builtins) {
    builtins.add("wave", {"tick", "height", {"period", 60}}, "Returns the height of a sine wave at a tick.",
                 [](int tick, int height, scurry::InRange<1, 100'000> period) {
                     return std::lround(height * std::sin(2 * std::numbers::pi * tick / period));
                 });
}

int main(int argc, char** argv) {
    return scurry::runCommandLine(argc, argv, addCommands);
}
