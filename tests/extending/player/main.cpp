#include <scurry/runtime.hpp>

void addFloodCommands(scurry::Builtins& builtins);

int main(int argc, char** argv) {
    return scurry::runCommandLine(argc, argv, addFloodCommands);
}
