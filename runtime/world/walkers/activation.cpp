#include "runtime/world/walkers/activation.hpp"

#include "runtime/world/ui/ui.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

namespace {

void endConversation(World& world) {
    Npcs& npcs = world.npcs;
    const std::optional<Direction> faced = std::exchange(npcs.speakerFaced, {});
    if (Npc* npc = npcs.find(std::exchange(npcs.speaker, 0))) {
        npc->facing = faced.value_or(npc->facing);
        refreshNpc(world, *npc);
    }
}

bool isMidStep(const Map& map, const Npc& npc) {
    const Point rest = restOfStep(map, npc.remaining);
    return (rest.x != 0) != (rest.y != 0);
}

// The movement that takes an NPC back to where its step began.
Point wayBack(const Map& map, const Npc& npc) {
    const Point rest = restOfStep(map, npc.remaining);
    return rest - map.pixelOf({signOf(rest.x), signOf(rest.y)});
}

void use(World& world, Npc& npc, bool turns) {
    const NpcKind& kind = npc.kind;
    if (kind.textBox > 0) {
        if (world.npcs.speaker != npc.reference())
            endConversation(world);
        world.npcs.speaker = npc.reference();
        if (turns && kind.facingRule == FacingRule::TurnBack)
            world.npcs.speakerFaced = npc.facing;
    }
    if (turns && kind.facingRule != FacingRule::NeverTurn)
        npc.facing = turned(world.party.leader().facing, 2);
    if (kind.oneTimeFlag > 0)
        setOneTime(world, kind.oneTimeFlag, true);
    if (kind.script > 0)
        world.triggers.push_back({kind.script, {kind.scriptArgument, npc.reference()}});
    if (kind.textBox > 0)
        showTextBox(world, kind.textBox);
}

} // namespace

void useNpc(World& world, Npc& npc) {
    use(world, npc, false);
}

void activateNpc(World& world, Npc& npc) {
    if (npc.usable)
        use(world, npc, true);
}

bool activateNpcAhead(World& world) {
    const Map& map = world.map;
    const Walker& leader = world.party.leader();
    const Point spot = map.wrapPixel(leader.position + strideOf(map, leader.facing));
    const auto leaves = [&](const Npc& npc) {
        return isMidStep(map, npc) && map.wrapPixel(npc.position + wayBack(map, npc)) == spot;
    };
    const auto enters = [&](const Npc& npc) {
        return isMidStep(map, npc) && endOfStep(map, npc.position, npc.remaining) == spot;
    };
    Npc* found = world.npcs.find(nthNpc(world.npcs, 0, [&](const Npc& npc) {
        return npc.enabled && npc.usable && npc.kind.activation != Activation::StepOn &&
               (npc.position == spot || enters(npc) || leaves(npc));
    }));
    if (!found)
        return false;
    if (leaves(*found)) {
        found->remaining = wayBack(map, *found);
        world.npcs.occupancyIsStale = true;
    }
    activateNpc(world, *found);
    return true;
}

void activateNpcsUnderfoot(World& world) {
    if (world.suspended.obstruction)
        return;
    for (int slot = 0; slot < world.npcs.slotCount(); ++slot)
        if (Npc* npc = world.npcs.inSlot(slot); npc && npc->position == world.party.leader().position && npc->enabled &&
                                                npc->kind.activation == Activation::StepOn)
            activateNpc(world, *npc);
}

void endFinishedConversation(World& world) {
    if (world.npcs.speaker != 0 && !textBoxIsOpen(world))
        endConversation(world);
}

} // namespace scurry
