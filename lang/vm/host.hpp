// What the machine needs from the program that embeds it.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "lang/vm/value.hpp"

#include <atomic>
#include <functional>
#include <string_view>

namespace scurry {

class Observer;

class Host {
public:
    virtual ~Host() = default;

    // A line from `trace`, as UTF-8 without its line break. By default it goes to stdout.
    virtual void print(std::string_view line);

    // A run-time error, whose notes are the call chain. The machine reports each place once, unless this returns
    // true to ask for the next error there too. By default it goes to stderr.
    virtual bool report(const Diagnostic& error);

    // Called from a running script's next loop or call after `interrupt` is set. `describe` makes an error that names
    // the running line and its call chain. Returning false ends the running fibre.
    virtual bool keepRunning(const std::function<Diagnostic(std::string message)>& describe);

    // The extra data of the thing that `handle` stands for, or null if it stands for nothing. May throw a reason.
    virtual Array* extraData(Value handle);

    // Extra data is about to grow by so many bytes. May throw a reason to refuse.
    virtual void reserveExtraData(std::size_t /*bytes*/) {}

    // `seed random` was called. Given 0, returns a seed that differs from run to run; otherwise returns `seed`.
    virtual Value seedRandom(Value seed);

    // Set this from any thread, as a Watchdog does, to have `keepRunning` called. The machine clears it.
    std::atomic<bool> interrupt = false;

    // Told of all that scripts do on a machine that runs `observedCode`.
    Observer* observer = nullptr;
};

} // namespace scurry
