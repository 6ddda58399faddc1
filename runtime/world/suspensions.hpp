#pragma once

namespace scurry {

// The parts of the engine that scripts have switched off.
struct Suspensions {
    bool npcs = false;
    bool player = false;
    bool obstruction = false;
    bool heroWalls = false;
    bool npcWalls = false;
    bool caterpillar = false;
    bool boxAdvance = false;
    bool overlay = false;
    bool mapMusic = false;
    bool doors = false;
    bool timers = false;
    bool textBoxControls = false;
    bool walkabouts = false;

    void fields(auto& visit) {
        visit("npcs", npcs);
        visit("player", player);
        visit("obstruction", obstruction);
        visit("heroWalls", heroWalls);
        visit("npcWalls", npcWalls);
        visit("caterpillar", caterpillar);
        visit("boxAdvance", boxAdvance);
        visit("overlay", overlay);
        visit("mapMusic", mapMusic);
        visit("doors", doors);
        visit("timers", timers);
        visit("textBoxControls", textBoxControls);
        visit("walkabouts", walkabouts);
    }
};

} // namespace scurry
