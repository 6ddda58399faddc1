// The last defences against a game, for whatever the limits on single things let through. Both end the process with a
// message and the status 1, since code that is stopped at an arbitrary point cannot safely go on.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <string>
#include <thread>

namespace scurry {

constexpr std::size_t mostMemory = std::size_t{2} << 30;

// From now on the process can take `mostMemory` more, unless the user has set a limit with `ulimit -d`. A write past
// the user's limit on the size of files becomes an error rather than a signal.
void guardProcess();

// Limits the processor time that this thread can take between calls of `renew`, for as long as this lives.
// Time spent waiting does not count. The innermost one on a thread is the one that `renew` reaches.
class Deadline {
public:
    // A limit of 0 is none. `activity` starts the message.
    Deadline(std::string activity, std::chrono::milliseconds limit);
    ~Deadline();

    static Deadline forLoading();

    // For a run with this limit on a tick. It leaves a script time to be stopped with an error that names its line.
    static Deadline forPlaying(std::chrono::milliseconds timeLimit);

    // Call it at each tick, and whenever the window answers.
    static void renew();

private:
    Deadline* const outer;
    std::atomic<bool> renewed = false;
    std::atomic<bool> hasInner = false;
    std::jthread watcher;
};

} // namespace scurry
