// fuzz_replay TARGET FILE...: gives each file to a target, with no need of libFuzzer. It fails if all are refused.
#include "lang/text/files.hpp"
#include "tests/fuzz/targets/targets.hpp"

#include <span>

#include <fmt/format.h>

int main(int argc, char** argv) {
    using namespace scurry;
    fuzz::expect(argc > 2, "the arguments are a target and some files");
    const fuzz::Target& target = fuzz::targetNamed(argv[1]);
    bool anyAccepted = false;
    for (const char* path : std::span(argv + 2, argv + argc)) {
        fmt::print(stderr, "{}\n", path);
        anyAccepted |= target.run(FolderFiles("").read(path));
    }
    // A target that refused its own seeds would fuzz nothing.
    return anyAccepted ? 0 : 1;
}
