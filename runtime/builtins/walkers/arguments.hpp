// How commands take heroes and NPCs.
#pragma once

#include "runtime/builtins/engine_host.hpp"

#include <cstdlib>

namespace scurry {

using Rank = InRange<0, Party::ranks - 1>;
using PartySlot = InRange<0, Party::maxSlots - 1>;
using Heading = InRange<0, 3>;

// What the commands that turn a walker make of any number.
inline Direction directionFrom(int number) {
    return static_cast<Direction>(std::abs(number % 4));
}

// By rank, which may be empty.
template <>
struct Argument<HeroWalker> {
    static HeroWalker& from(Call& call, Value rank) {
        return Context<World>::from(call).party.walkers[Argument<Rank>::from(call, rank)];
    }
};

// By party slot.
template <>
struct Argument<Hero> {
    static Hero& from(Call& call, Value slot) { return heroInSlot(Context<World>::from(call), slot); }
};

// A missing NPC is an error.
template <>
struct Argument<Npc> {
    static Npc& from(Call& call, Value who) { return requireNpc(Context<World>::from(call), who); }
};

// A missing NPC is null. The older commands ignore one, and games rely on that.
template <>
struct Argument<Npc*> {
    static Npc* from(Call& call, Value who) {
        World& world = Context<World>::from(call);
        return who < 0 ? world.npcs.find(who) : findNpc(world, who);
    }
};

} // namespace scurry
