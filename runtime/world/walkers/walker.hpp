// What heroes and NPCs have in common: a tile-sized box that walks along the axes.
#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

// Where a script has sent a walker by pathfinding.
struct Route {
    enum class Goal { None, Tile, Npc };

    Goal goal = Goal::None;
    Point tile;
    int npc = 0; // A reference.
    bool stopsOnArrival = false;
    int patience = 0; // It gives up after standing still for this many ticks, unless this is 0.
    int stillTicks = 0;
    int restTicks = 0; // After a search that found no step, so that a trapped walker does not search on every tick.

    bool active() const { return goal != Goal::None; }

    void fields(auto& visit) {
        visit("goal", goal);
        visit("tile", tile);
        visit("npc", npc);
        visit("stopsOnArrival", stopsOnArrival);
        visit("patience", patience);
        visit("stillTicks", stillTicks);
        visit("restTicks", restTicks);
    }
};

struct Walker {
    Point position;  // Of the top-left pixel.
    Point remaining; // The pixels still to walk on each axis.
    int z = 0;
    Direction facing = Direction::Down;
    int animation = 0; // Counts the ticks of both walking frames.
    Route route;

    bool moving() const { return remaining != Point{}; }
    bool busy() const { return moving() || route.active(); }

    void fields(auto& visit) {
        visit("position", position);
        visit("remaining", remaining);
        visit("z", z);
        visit("facing", facing);
        visit("animation", animation);
        visit("route", route);
    }
};

} // namespace scurry
