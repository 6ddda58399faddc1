// The Debug Adapter Protocol, for one session.
#pragma once

#include <functional>
#include <iosfwd>
#include <memory>

namespace scurry {
class Builtins;
}

namespace scurry::debug {

struct LaunchRequest;

enum class Reading {
    OnThread, // The input may block. Its stream must last as long as the process.
    InTurn,   // It is all in memory. The game runs a fixed while between messages, so every run is the same.
};

struct ServeOptions {
    Reading reading = Reading::OnThread;
    std::function<void(LaunchRequest&)> adjustLaunch; // Has the last word on what is launched.
};

// Returns once the client has disconnected or the input has ended.
void serve(std::istream& input, std::ostream& output, std::shared_ptr<const Builtins> builtins,
           ServeOptions options = {});

} // namespace scurry::debug
