#pragma once

#include "runtime/world/geometry.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace scurry {

// The preference bits that Scurry obeys, numbered as the OHRRPGCE numbers them.
enum class Preference {
    Caterpillar = 1,
    DoubleTriggers = 10,
    ExtendedScancodes = 24,
    RecreateMapSlices = 27,
    SkippedWaits = 33,
    ImmediateTextBoxes = 34,
    BackdropAboveScriptLayer = 39,
    KeepMusicOnLoad = 40,
    ConstantCaterpillarLength = 41,
    HeroesWalkInPlace = 42,
    NoGamepadAsKeys = 47,
    NoStickAsDirections = 53,
    FixedDirectionPriority = 57,
    NoUseKeyRepeat = 58,
};

struct Preferences {
    static constexpr int count = 128;

    // As in a new OHRRPGCE game.
    Preferences() {
        for (const int bit : {1, 24, 27, 32, 34, 58})
            bits[bit] = true;
    }

    bool operator[](Preference which) const { return bits[static_cast<int>(which)]; }
    bool& operator[](Preference which) { return bits[static_cast<int>(which)]; }

    std::array<bool, count> bits{};
};

// The game-wide scripts, each a Trigger::script. A map uses the last three unless it has its own.
struct GameScripts {
    int newGame = 0;
    int loadGame = 0;
    int menuKey = 0;
    int mapAutorun = 0;
    int eachStep = 0;
    int onKeypress = 0;
};

struct Start {
    std::optional<int> map;    // Without one, the only or first map, or a blank one if the game has none.
    std::optional<Point> tile; // Without one, the map's own start, or else (0, 0).
    std::string spot;          // The name of an object on the map, instead of a tile.
    Direction direction = Direction::Down;
    std::vector<int> party; // Keys of Assets::heroes. If empty, the first hero, or else the built-in one.
};

// What game.toml says. The defaults are those of a lone script file.
struct Settings {
    std::string title = "Scurry";
    std::string id; // Names the folder of the game's saves. Empty if game.toml gives neither this nor a title.
    Size resolution{320, 200};
    int tickMicroseconds = 55'000;
    std::string mainScript;     // Empty if the game has no scripts.
    bool onlyLogErrors = false; // Script errors neither pause the game nor change the exit status.
    int heroSpeed = 4;
    int walkFrameTicks = 0; // How long each frame of a walk lasts. 0 is about 110 ms.
    Start start;
    GameScripts scripts;
    Preferences preferences;
};

} // namespace scurry
