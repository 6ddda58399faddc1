// The author's tools in the window: which are open, and which of them gets each key and click.
#pragma once

#include "runtime/app/window/overlays/hit_boxes.hpp"
#include "runtime/app/window/overlays/slice_browser.hpp"
#include "runtime/app/window/stage.hpp"
#include "runtime/app/window/tools/script_console.hpp"
#include "runtime/app/window/tools/transport.hpp"

#include <filesystem>

namespace scurry {

struct ToolAction;

class Tools {
public:
    struct Shown {
        bool help = false;
        bool walls = false;
        bool zones = false;
        bool hitBoxes = false;
        bool slices = false;
        bool console = false;
        bool watches = true;
    };

    // Without `maySteer`, as under a debugger, they only look at the game.
    Tools(RunThrough& run, GameSource& source, Stage& stage, bool maySteer);
    ~Tools();

    // Call between ticks, after polling the devices. Returns whether to draw again.
    bool update();

    // The same for the middle of a tick, where only the tools that look can work.
    bool updateInTick();

    // Whether the author has saved an edit or pressed a key that cannot take effect until the tick is given up.
    bool wantsTickEnded() const;

    // Pauses the game at the start of the tick under way, once its scripts have been cut short.
    void abandonTick();

    bool wantsPointer() const { return shown.slices || transport.paused(); }

    // Shows the stage's frame with the tools over it.
    void present(bool inDebugger = false);

    void replay();
    void takeScreenshot();
    void takeClip();

    Shown shown;
    Notices notices;
    Reloads reloads;
    Transport transport;
    Watches watches;
    ScriptConsole console;

private:
    enum class Taker { Game, Action, Help, Console, Slices, Bar };

    struct Request {
        Taker taker;
        Gesture gesture;
    };

    Taker takerOf(const Gesture& gesture);
    bool steers(const Request& request) const;
    void obey(const Request& request);
    void capture(const std::function<std::filesystem::path()>& save);
    void showBusy(const std::string& message);

    RunThrough& run;
    const GameSource& source;
    Stage& stage;
    const bool maySteer;
    HitBoxes hitBoxes{run};
    SliceBrowser sliceBrowser;
    Canvas enlarged;
    std::deque<Request> requests;
    bool dragging = false;
};

} // namespace scurry
