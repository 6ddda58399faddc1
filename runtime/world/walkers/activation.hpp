// Talking to, touching and stepping on NPCs.
#pragma once

#include "runtime/world/walkers/npcs.hpp"

namespace scurry {

// Sets the NPC's one-time flag, queues its script and opens its text box.
void useNpc(World& world, Npc& npc);

// The same as the leader causes it: only if the NPC is usable, and turning it first.
void activateNpc(World& world, Npc& npc);

// For the use key. Gives whether there was an NPC to activate.
bool activateNpcAhead(World& world);

// For the end of the leader's step.
void activateNpcsUnderfoot(World& world);

// Once the speaker's text box has closed, turns it back and lets its one-time flag hide it.
void endFinishedConversation(World& world);

} // namespace scurry
