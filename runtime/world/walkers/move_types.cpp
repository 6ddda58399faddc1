// The sixteen ways in which an NPC can move by itself.
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/npc_movement.hpp"
#include "runtime/world/walkers/routes.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

namespace {

constexpr int rightTurn = 1;
constexpr int leftTurn = -1;
constexpr int aboutTurn = 2;

Direction randomDirection(World& world) {
    return static_cast<Direction>(world.random.below(4));
}

Direction along(Point offset, bool horizontally) {
    if (horizontally)
        return offset.x < 0 ? Direction::Left : Direction::Right;
    return offset.y < 0 ? Direction::Up : Direction::Down;
}

Obstacle obstacleAhead(World& world, const Npc& npc, Point position, Direction direction) {
    return obstacleForNpc(world, npc, position, strideOf(world.map, direction));
}

void wander(World& world, Npc& npc) {
    const int percent = touching(world.map, npc.position, world.party.leader().position) ? 5 : 25;
    if (world.random.below(100) < percent)
        walk(world.map, npc, randomDirection(world));
}

Direction roughlyTowardsLeader(World& world, const Npc& npc) {
    const Point offset = pixelsBetween(world.map, npc.position, world.party.leader().position);
    const bool horizontally = world.random.below(2) == 0;
    return (horizontally ? offset.x : offset.y) == 0 ? randomDirection(world) : along(offset, horizontally);
}

// A chaser closes the smaller gap first, and one that flees widens the larger. Both try the other axis if blocked.
Direction directly(World& world, const Npc& npc, bool flees) {
    const Map& map = world.map;
    const Point offset =
        tilesBetween(map, tileUnderCentre(map, npc.position), map.tileAt(world.party.leader().position)) *
        (flees ? -1 : 1);
    if (offset.x == 0 || offset.y == 0)
        return offset == Point{} ? npc.facing : along(offset, offset.x != 0);
    const bool horizontally =
        flees ? std::abs(offset.x) >= std::abs(offset.y) : std::abs(offset.x) <= std::abs(offset.y);
    const bool blocked = obstacleAhead(world, npc, npc.position, along(offset, horizontally)) != Obstacle::None;
    return along(offset, horizontally != blocked);
}

// A patient NPC takes only terrain for its wall, and waits behind other walkers.
void followWall(World& world, Npc& npc, int side) {
    const Map& map = world.map;
    if (npc.waitsForOthers) {
        const Obstacle obstacle = obstacleAhead(world, npc, npc.position, npc.facing);
        npc.waitsForOthers = obstacle == Obstacle::Npc || obstacle == Obstacle::Leader;
        if (!npc.waitsForOthers)
            walk(map, npc, npc.facing);
        return;
    }
    const auto wallAt = [&](Point position, Direction direction) {
        const Obstacle obstacle = obstacleAhead(world, npc, position, direction);
        return isPatient(npc.kind.moveType) ? obstacle == Obstacle::Terrain : obstacle != Obstacle::None;
    };
    const Direction inwards = turned(npc.facing, side);
    const Direction back = turned(npc.facing, aboutTurn);
    const Point beside = npc.position + strideOf(map, inwards);
    const bool passedCorner = !wallAt(npc.position, inwards) &&
                              (wallAt(beside, back) || wallAt(beside + strideOf(map, back), turned(back, side)));
    if (passedCorner)
        walk(map, npc, inwards);
    else
        walk(map, npc, wallAt(npc.position, npc.facing) ? turned(npc.facing, -side) : npc.facing);
}

} // namespace

void chooseMove(World& world, Npc& npc) {
    using enum MoveType;
    const Map& map = world.map;
    switch (npc.kind.moveType) {
    case Still:
    case WalkInPlace: return;
    case Wander: return wander(world, npc);
    case Pace:
    case RightTurns:
    case LeftTurns:
    case RandomTurns: return walk(map, npc, npc.facing);
    case Chase: return walk(map, npc, roughlyTowardsLeader(world, npc));
    case Avoid: return walk(map, npc, turned(roughlyTowardsLeader(world, npc), aboutTurn));
    case ChaseDirectly: return walk(map, npc, directly(world, npc, false));
    case AvoidDirectly: return walk(map, npc, directly(world, npc, true));
    case FollowRightWall:
    case FollowRightWallPatiently: return followWall(world, npc, rightTurn);
    case FollowLeftWall:
    case FollowLeftWallPatiently: return followWall(world, npc, leftTurn);
    case ChaseByPath: return chaseLeaderByPath(world, npc);
    }
}

void reactToObstacle(World& world, Npc& npc, Obstacle obstacle) {
    if (!npc.moves || npc.route.active())
        return;
    switch (npc.kind.moveType) {
    case MoveType::Pace: npc.facing = turned(npc.facing, aboutTurn); break;
    case MoveType::RightTurns: npc.facing = turned(npc.facing, rightTurn); break;
    case MoveType::LeftTurns: npc.facing = turned(npc.facing, leftTurn); break;
    case MoveType::RandomTurns: npc.facing = randomDirection(world); break;
    default: npc.waitsForOthers = isPatient(npc.kind.moveType) && obstacle != Obstacle::Terrain;
    }
}

} // namespace scurry
