#include "runtime/world/walkers/npc_movement.hpp"

#include "runtime/world/ui/ui.hpp"
#include "runtime/world/walkers/activation.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/routes.hpp"
#include "runtime/world/walkers/walk_cycle.hpp"

namespace scurry {

namespace {

void decide(World& world, Npc& npc, WalkCycle cycle) {
    if (npc.route.active())
        followNpcRoute(world, npc);
    else if (!npc.moves || world.suspended.npcs || npc.reference() == world.npcs.speaker)
        return;
    else if (npc.kind.moveType == MoveType::WalkInPlace)
        cycle.animate(npc);
    else if (npc.kind.speed > 0)
        chooseMove(world, npc);
}

void testStep(World& world, Npc& npc, WalkCycle cycle) {
    const Obstacle obstacle = obstacleForNpc(world, npc, npc.position, npc.remaining);
    if (obstacle == Obstacle::None)
        return;
    npc.remaining = {};
    // Lingering in front of the leader gives the player time to talk.
    if (obstacle != Obstacle::Leader || cycle.isOnLastTick(npc) || isPatient(npc.kind.moveType))
        reactToObstacle(world, npc, obstacle);
}

void move(World& world, Npc& npc, WalkCycle cycle) {
    const Map& map = world.map;
    cycle.animate(npc);
    const bool starts = startsStep(map, npc.remaining);
    if (starts)
        testStep(world, npc, cycle);
    if (!advance(map, npc, npc.kind.speed))
        reactToObstacle(world, npc, Obstacle::Terrain);
    if (starts || startsStep(map, npc.remaining))
        noteClaim(world, npc);
    if (npc.kind.activation == Activation::Touch && touching(map, npc.position, world.party.leader().position) &&
        !textBoxIsOpen(world))
        activateNpc(world, npc);
}

} // namespace

void moveNpcs(World& world) {
    if (world.npcs.instances().empty())
        return;
    const WalkCycle cycle(world);
    for (int slot = 0; slot < world.npcs.slotCount(); ++slot) {
        Npc* npc = world.npcs.inSlot(slot);
        if (!npc || !npc->enabled)
            continue;
        if (!npc->moving())
            decide(world, *npc, cycle);
        if (npc->moving())
            move(world, *npc, cycle);
    }
}

} // namespace scurry
