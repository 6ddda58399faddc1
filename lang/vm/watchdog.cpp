#include "lang/vm/watchdog.hpp"

#include <condition_variable>

namespace scurry {

Watchdog::Watchdog(Host& host, std::chrono::milliseconds interval)
    : thread([&host, interval](const std::stop_token& stop) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any sleeper;
          while (!sleeper.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); }))
              host.interrupt = true;
      }) {}

} // namespace scurry
