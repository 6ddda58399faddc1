// What the window does in the middle of a tick: shows an error until it is answered, or says that a script is stuck.
#pragma once

#include "runtime/app/window/error_screen.hpp"
#include "runtime/game/player.hpp"

namespace scurry {

class RunThrough;
class Tools;
struct Stage;

class Interruptions final : public Frontend {
public:
    // `tools` is null in a released game. Under a debugger, errors are left to it.
    Interruptions(RunThrough& run, Stage& stage, Tools* tools, bool debugged);
    ~Interruptions() override;

    Choice onError(const Diagnostic& error) override;
    bool whileBusy(std::chrono::milliseconds soFar, const Describe& describe) override;
    void onTrace(std::string_view line) override;

    bool authorQuit() const { return quit; }

    // Whether the game in play has shown an error since its files were last reloaded.
    bool hadError() const;

private:
    Choice awaitAnswer(const Diagnostic& error);
    std::vector<Rect> show(const ErrorScreen& screen);
    bool mayAbandon() const { return tools != nullptr && !debugged; }

    RunThrough& run;
    Stage& stage;
    Tools* const tools;
    const bool debugged;
    bool quit = false;
    std::weak_ptr<const Game> faultyGame;
    std::chrono::steady_clock::time_point nextBusyScreen;
};

} // namespace scurry
