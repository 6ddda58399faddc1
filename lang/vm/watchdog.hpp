#pragma once

#include "lang/vm/host.hpp"

#include <chrono>
#include <thread>

namespace scurry {

// Interrupts a host's scripts at intervals for as long as it lives, so that Host::keepRunning can serve a window or
// stop an endless loop. A thread does the timing, which leaves scripts only a flag to test.
class Watchdog {
public:
    explicit Watchdog(Host& host, std::chrono::milliseconds interval = std::chrono::milliseconds(20));

private:
    std::jthread thread;
};

} // namespace scurry
