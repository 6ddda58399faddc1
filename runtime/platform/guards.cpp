#include "runtime/platform/guards.hpp"

#include "runtime/platform/system.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <mutex>
#include <new>
#include <utility>

#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

namespace scurry {
namespace {

using namespace std::chrono_literals;

constexpr auto longestLoad = 60s;
constexpr auto timeLimitMargin = 2s;
constexpr auto checkInterval = 100ms;

thread_local Deadline* innermost = nullptr;

// Allocates nothing.
[[noreturn]] void endWith(const char* message) {
    std::fflush(stdout);
    std::fprintf(stderr, "scurry: error: %s\n", message);
    std::_Exit(1);
}

// A sanitizer has reserved terabytes by now.
std::size_t dataSize() {
    constexpr int dataColumn = 6;
    std::ifstream sizes("/proc/self/statm");
    std::size_t pages = 0;
    for (int column = 0; column < dataColumn; ++column)
        sizes >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

} // namespace

void guardProcess() {
    if (rlimit limit{}; getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY) {
        limit.rlim_cur = dataSize() + mostMemory;
        setrlimit(RLIMIT_DATA, &limit);
    }
    // Otherwise each thread keeps a heap of its own, and what it has freed there serves no other.
    mallopt(M_ARENA_MAX, 1);
    std::set_new_handler([] { endWith("there is not enough memory for this game"); });
    std::signal(SIGXFSZ, SIG_IGN);
}

Deadline::Deadline(std::string activity, std::chrono::milliseconds limit) : outer(std::exchange(innermost, this)) {
    if (outer)
        outer->hasInner = true;
    clockid_t clock{};
    if (limit == 0ms || pthread_getcpuclockid(pthread_self(), &clock) != 0)
        return;
    const std::string message = fmt::format("{} has taken more than {:g} s, so the game was stopped", activity,
                                            std::chrono::duration<double>(limit).count());
    watcher = std::jthread([this, clock, limit, message](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        auto start = threadProcessorTime(clock);
        while (!sleeper.wait_for(lock, stop, checkInterval, [&] { return stop.stop_requested(); })) {
            const auto now = threadProcessorTime(clock);
            if (renewed.exchange(false) || hasInner)
                start = now;
            else if (now - start > limit)
                endWith(message.c_str());
        }
    });
}

Deadline::~Deadline() {
    innermost = outer;
    if (outer)
        outer->hasInner = false;
}

Deadline Deadline::forLoading() {
    return {"loading", longestLoad};
}

Deadline Deadline::forPlaying(std::chrono::milliseconds timeLimit) {
    return {"one tick or the drawing of one frame", timeLimit == 0ms ? 0ms : timeLimit + timeLimitMargin};
}

void Deadline::renew() {
    if (innermost)
        innermost->renewed.store(true, std::memory_order_relaxed);
}

} // namespace scurry
