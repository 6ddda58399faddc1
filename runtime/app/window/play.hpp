#pragma once

#include <functional>

namespace scurry {

class GameSource;
class RunThrough;

// What a window asks of the debugger that it runs under.
class WindowDebugger {
public:
    virtual ~WindowDebugger() = default;

    // Called before each tick, and every 20 ms or so while there is none. It may move the run to another tick, and
    // may block, so long as it calls `showStopped` meanwhile. Returning false ends the run.
    virtual bool betweenTicks() = 0;

    // Set while the window is open. Call it over and over while the game is stopped, between ticks or in the middle
    // of one: it holds the sound, draws the world as it is, handles the window's events and sleeps for up to 20 ms.
    // It returns false once the window has been closed.
    std::function<bool()> showStopped;
};

// Plays until the run is over or the window is closed. Throws std::runtime_error if no window can be opened.
// The author's tools reload `source` if it is being watched, and save their pictures beside it.
// Under a debugger, errors are left to it, and so are pausing, rewinding, reloading and the console.
void playInWindow(RunThrough& run, GameSource& source, WindowDebugger* debugger = nullptr);

} // namespace scurry
