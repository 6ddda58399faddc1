// What libFuzzer calls. It passes over arguments that start with two dashes, so `--target=NAME` chooses the target.
#include "tests/fuzz/libfuzzer/mutations.hpp"

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <span>

#include <sys/time.h>

using namespace scurry::fuzz;

namespace {

const Target* target = nullptr;

// libFuzzer's own -timeout goes by the wall clock, so it would blame an input for a busy machine.
void abortAfterProcessorSeconds(int seconds) {
    const itimerval timer{.it_value = {.tv_sec = seconds}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    constexpr std::string_view option = "--target=";
    for (const std::string_view argument : std::span(*argv, *argc))
        if (argument.starts_with(option))
            target = &targetNamed(argument.substr(option.size()));
    expect(target != nullptr, "there is an argument --target=NAME");
    std::signal(SIGPROF, [](int) { std::abort(); });
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    abortAfterProcessorSeconds(60);
    target->run({reinterpret_cast<const char*>(data), size});
    abortAfterProcessorSeconds(0);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    const std::string changed = mutate({data, data + size}, target->format, seed);
    size = std::min(changed.size(), room);
    std::copy_n(changed.begin(), size, data);
    return size;
}
