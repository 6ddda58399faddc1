#include "tests/fuzz/targets/targets.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace scurry::fuzz {

const Target& targetNamed(std::string_view name) {
    using enum Target::Format;
    // `tiled` and `files` differ only in the files that they are seeded with.
    static constexpr Target all[] = {
        {"scripts", tryScript, Text},
        {"tiled", tryGameFile, PathAndFile},
        {"files", tryGameFile, PathAndFile},
        {"rpg", tryRpg, Lumps},
        {"saves", trySave, Text},
        {"recordings", tryRecording, Text},
        {"messages", tryMessages, Text},
        {"commands", tryCommands, Bytes},
    };
    const Target* found = std::ranges::find(all, name, &Target::name);
    expect(found != std::end(all), fmt::format("there is a target '{}'", name));
    return *found;
}

bool tracing() {
    static const bool isSet = std::getenv("SCURRY_FUZZ_TRACE") != nullptr;
    return isSet;
}

void expect(bool holds, std::string_view what) {
    if (holds)
        return;
    fmt::print(stderr, "This does not hold: {}\n", what);
    std::abort();
}

} // namespace scurry::fuzz
