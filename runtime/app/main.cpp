#include "runtime/app/command_line.hpp"

int main(int argc, char** argv) {
    return scurry::runCommandLine(argc, argv);
}
