// What a game's files say about heroes, NPCs and doors.
#pragma once

#include "runtime/world/catalog.hpp"
#include "runtime/world/geometry.hpp"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace scurry {

// All of these are numbered as scripts number them.
enum class HeroPicture { Battle, Walkabout, Portrait };
enum class NpcPool { Local, Global };
enum class Activation { Use, Touch, StepOn };
enum class FacingRule { StayTurned, TurnBack, NeverTurn };
enum class PushType { None, Any, Vertical, Horizontal, Up, Right, Down, Left };
enum class PathRule { Default, AvoidNpcs, IgnoreNpcs };

enum class MoveType {
    Still,
    Wander,
    Pace,
    RightTurns,
    LeftTurns,
    RandomTurns,
    Chase,
    Avoid,
    WalkInPlace,
    ChaseDirectly,
    AvoidDirectly,
    FollowRightWall,
    FollowLeftWall,
    FollowRightWallPatiently,
    FollowLeftWallPatiently,
    ChaseByPath,
};

inline bool isPatient(MoveType type) {
    return type == MoveType::FollowRightWallPatiently || type == MoveType::FollowLeftWallPatiently;
}

constexpr int defaultWalkSpeed = 4;
constexpr int maxWalkSpeed = 1000;
constexpr int noPicture = -1;

struct Look {
    int picture = 0;
    int palette = -1;

    friend bool operator==(Look, Look) = default;

    void fields(auto& visit) {
        visit("picture", picture);
        visit("palette", palette);
    }
};

struct HeroKind {
    std::string name;            // Latin-1.
    std::array<Look, 3> looks{}; // By HeroPicture.
};

struct NpcKind {
    int picture = noPicture;
    int palette = -1;
    MoveType moveType = MoveType::Still;
    int speed = defaultWalkSpeed;
    int textBox = 0;
    FacingRule facingRule = FacingRule::StayTurned;
    int item = 0; // Only kept for scripts to read, like `vehicle`.
    PushType pushType = PushType::None;
    Activation activation = Activation::Use;
    int condition1 = 0;
    int condition2 = 0;
    int oneTimeFlag = 0;
    int script = 0;
    int scriptArgument = 0;
    int vehicle = 0;
    int movementZone = 0; // For both zones, 0 is the map's and a negative number is none.
    int avoidanceZone = 0;
    bool ignoresWalls = false;
    PathRule pathRule = PathRule::Default;

    // In the order of the NPCstat constants, which count along this list.
    void fields(auto& visit) {
        visit("picture", picture);
        visit("palette", palette);
        visit("moveType", moveType);
        visit("speed", speed);
        visit("textBox", textBox);
        visit("facingRule", facingRule);
        visit("item", item);
        visit("pushType", pushType);
        visit("activation", activation);
        visit("condition1", condition1);
        visit("condition2", condition2);
        visit("oneTimeFlag", oneTimeFlag);
        visit("script", script);
        visit("scriptArgument", scriptArgument);
        visit("vehicle", vehicle);
        visit("movementZone", movementZone);
        visit("avoidanceZone", avoidanceZone);
        visit("ignoresWalls", ignoresWalls);
        visit("pathRule", pathRule);
    }
};

// An NPC that a map starts with.
struct NpcPlacement {
    int id = 0;
    NpcPool pool = NpcPool::Local;
    int object = 0; // The handle of the Tiled object that it came from, or 0.
    Point position;
    Direction facing = Direction::Down;
};

struct DoorLink {
    int map = 0;
    int door = -1; // The door arrived at, or -1 if the link leads to some other spot.
    Point tile;
    std::optional<Direction> facing;
    int condition1 = 0;
    int condition2 = 0;
};

struct Door {
    int id = 0;
    Rect tiles;
    std::vector<DoorLink> links; // The first whose conditions hold is taken.
};

// The zone that walkers keep to and the one that they keep out of. Only a positive number is a zone.
struct ZoneLimits {
    int movement = 0;
    int avoidance = 0;
};

struct MapWalkers {
    std::map<int, NpcKind> npcKinds;    // These hide the game's kinds with the same IDs.
    std::map<int, NpcKind> objectKinds; // By handle, for objects whose properties override their kind.
    std::vector<NpcPlacement> npcs;     // By slot.
    std::vector<Door> doors;
    std::optional<Point> startTile; // Of the spot that game.toml starts at.
    ZoneLimits heroZones;
    ZoneLimits npcZones;
    PathRule pathRule = PathRule::AvoidNpcs;
    int harmColour = 0; // 0 is no flash.
};

struct WalkerData {
    int firstHero = 0; // Who starts the game, unless game.toml says.
    Catalog<NpcKind> globalNpcKinds{"global NPC kind"};
    std::map<int, MapWalkers> maps; // By map. One with nothing in it may be absent.
};

} // namespace scurry
