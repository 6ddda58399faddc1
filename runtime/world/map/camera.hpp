// Which part of the map is on the screen.
#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct World;

enum class CameraMode { Still, FollowsHero, FollowsNpc, FollowsSlice, Pans, Focuses };

// How a following camera trails its target. With the defaults it keeps the target exactly in the middle.
struct CameraFeel {
    static constexpr int maxSmoothing = 99;
    static constexpr int maxLookAhead = 1000;
    static constexpr int maxDistance = 10'000; // For the dead zone and the offset.

    int smoothing = 0; // The percentage of the distance that is still left after a tick.
    Point lookAhead;   // Aims at where the target will be after this many ticks.
    Size deadZone;     // The box in the middle of the screen in which the aim moves freely.
    Point offset;

    void fields(auto& visit) {
        visit("smoothing", smoothing);
        visit("lookAhead", lookAhead);
        visit("deadZone", deadZone);
        visit("offset", offset);
    }
};

// How the next update meets the target.
enum class Tracking { Jumps, Glides, Continues };

struct Camera {
    bool isMoving() const { return mode == CameraMode::Pans || mode == CameraMode::Focuses; }

    Point position; // The map pixel at the top left of the screen.
    CameraMode mode = CameraMode::FollowsHero;
    int target = 0; // A hero's rank, an NPC's reference or a slice's handle.
    Point step;     // Pixels a tick, when panning or focusing.
    int ticksLeft = 0;
    Point destination;

    CameraFeel feel;
    Tracking tracking = Tracking::Jumps;
    Point lastTarget;
    Point lag;       // From the target to the aim, in 256ths of a pixel.
    Point roughPace; // The target's velocity after one and two rounds of averaging, in 65536ths of a pixel.
    Point pace;

    void fields(auto& visit) {
        visit("position", position);
        visit("mode", mode);
        visit("target", target);
        visit("step", step);
        visit("ticksLeft", ticksLeft);
        visit("destination", destination);
        visit("feel", feel);
    }
};

void followWithCamera(World& world, CameraMode mode, int target);
void putCamera(World& world, Point position);
void panCamera(World& world, Direction direction, int tiles, int speed);
void focusCamera(World& world, Point centre, int speed);

// Once a tick, after the walkers have moved.
void updateCamera(World& world);

// After a map change, once the party stands on the new map.
void resetCameraForMap(World& world);

void restoreCamera(World& world);

} // namespace scurry
