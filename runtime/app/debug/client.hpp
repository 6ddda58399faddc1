// The editor, as the debugger sees it.
#pragma once

#include "runtime/app/debug/moment.hpp"

#include <chrono>
#include <string_view>

namespace scurry::debug {

struct Breakpoint;

class Client {
public:
    virtual ~Client() = default;

    // Carries out one request, if one comes in time.
    virtual bool serveRequest(std::chrono::milliseconds patience) = 0;

    virtual void stopped(const Stop& stop) = 0;
    virtual void breakpointChanged(const Breakpoint& breakpoint) = 0;

    virtual void trace(std::string_view line) = 0;
    virtual void report(const Diagnostic& diagnostic) = 0;

    // A line from the debugger itself, and not from the game.
    virtual void remark(std::string_view line) = 0;
};

} // namespace scurry::debug
