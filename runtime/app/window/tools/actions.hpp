// Everything that the tools do at a key. The keys, the help and the hints on screen all come from this one table.
#pragma once

#include "runtime/platform/gesture.hpp"

#include <span>
#include <string_view>

namespace scurry {

class Cover;
class Tools;

struct ToolAction {
    enum class Id {
        Help,
        Walls,
        Zones,
        HitBoxes,
        Pause,
        Back,
        Forward,
        Recorded,
        Replay,
        Slices,
        Console,
        Watches,
        Screenshot,
        Clip
    };

    // One that steers moves or changes the game, so it must wait for the tick to end, and leaves that to a debugger.
    enum class Reach { Looks, Steers };

    // As in "Shift+F7".
    std::string keyLabel() const;

    Id id;
    std::string_view key; // As keyName gives it.
    bool shift;
    Reach reach;
    std::string_view label;
    void (*effect)(Tools&);
};

const ToolAction& actionFor(ToolAction::Id id);

// Null if the key is the game's.
const ToolAction* actionFor(const Gesture& gesture);

// As in "F5: resume".
std::string hintFor(ToolAction::Id id, std::string_view verb);

void drawHelp(Cover& cover, Rect room, bool maySteer);

} // namespace scurry
