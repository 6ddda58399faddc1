#pragma once

#include <vector>

namespace scurry {

// A script that the world's rules want started. The game starts it, because the world knows no machine.
struct Trigger {
    int script = 0; // A script's id, or a key of Assets::scriptNames. 0 is none.
    std::vector<int> arguments;
    bool mayRepeat = false; // Exempt from the double-trigger rule.
};

// A map's script if it has one, else the game's. A negative one of its own means none, which starts nothing.
inline int scriptOrDefault(int own, int gameWide) {
    return own != 0 ? own : gameWide;
}

} // namespace scurry
