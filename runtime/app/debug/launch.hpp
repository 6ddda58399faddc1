// Loads the game that is to be debugged.
#pragma once

#include "runtime/app/debug/client.hpp"
#include "runtime/app/reload/reloader.hpp"
#include "runtime/app/run_setup.hpp"

namespace scurry::debug {

struct LaunchRequest {
    RunArguments run;
    std::string folder; // That relative paths start from, if not the current one.
    bool stopOnEntry = false;
    bool noDebug = false;
};

struct Debuggee {
    std::unique_ptr<GameSource> source;
    std::unique_ptr<RunThrough> run;
    std::unique_ptr<Reloader> reloader;
};

struct DebuggeeHooks {
    std::function<void(std::string_view line)> print;
    std::function<bool()> isNewSave;
    std::function<void(Player& player, std::int64_t tick)> beforeTick;
};

// Reports the game's errors and warnings to the client. Throws std::runtime_error if it cannot be run.
Debuggee launch(const LaunchRequest& request, const std::shared_ptr<const Builtins>& builtins, Client& client,
                const DebuggeeHooks& hooks);

} // namespace scurry::debug
