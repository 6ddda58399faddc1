// The heroes. A slot is a place in the party; a rank is a place in the line that walks on the map.
#pragma once

#include "runtime/world/walkers/kinds.hpp"
#include "runtime/world/walkers/walker.hpp"

#include <utility>

namespace scurry {

struct World;

struct Hero {
    Look& look(HeroPicture which) { return looks[static_cast<int>(which)]; }

    int id = 0;
    std::string name; // Latin-1.
    std::array<Look, 3> looks{};
    bool locked = false;
    int slice = 0;

    void fields(auto& visit) {
        visit("id", id);
        visit("name", name);
        visit("looks", looks);
        visit("locked", locked);
        visit("slice", slice);
    }
};

struct HeroWalker : Walker {
    int speed = defaultWalkSpeed;

    void fields(auto& visit) {
        Walker::fields(visit);
        visit("speed", speed);
    }
};

struct Footprint {
    Point position;
    Direction facing = Direction::Down;
};

struct Party {
    static constexpr int ranks = 4; // Also the number of active slots. The rest are the reserve.
    static constexpr int maxSlots = 41;

    // These give null or -1 if there is no such hero.
    const Hero* inSlot(int slot) const;
    Hero* inSlot(int slot) { return const_cast<Hero*>(std::as_const(*this).inSlot(slot)); }
    const Hero* atRank(int rank) const { return inSlot(slotOfRank(rank)); }
    int slotOfRank(int rank) const;
    int rankOfSlot(int slot) const;
    int slotOf(int id) const;

    int activeCount() const;

    HeroWalker& leader() { return walkers[0]; }
    const HeroWalker& leader() const { return walkers[0]; }

    std::vector<std::optional<Hero>> slots; // Those past the end are empty.
    std::array<HeroWalker, ranks> walkers{};
    std::vector<Footprint> trail; // The leader's latest positions, newest first. Remade from `walkers` when empty.
    int harmFlash = 0;            // The colour that a harm tile flashes the screen in this tick, or 0.

    void fields(auto& visit) {
        visit("slots", slots);
        visit("walkers", walkers);
    }
};

// These throw RuleError for a slot that is empty or a hero that the game lacks.
Hero& heroInSlot(World& world, int slot);
int addHero(World& world, int id); // Gives the slot, or -1 if the party is full.

// None of these leaves the active party empty.
bool removeHero(World& world, int slot); // Gives false if it did not.
void swapHeroes(World& world, int slot, int otherSlot);
void swapHeroOut(World& world, int id);
void swapHeroIn(World& world, int id);

// As in the OHRRPGCE, a walkabout number past the game's last one stands for the last one.
void setHeroLook(World& world, Hero& hero, HeroPicture which, Look look);

// The name of the first hero in the party with that ID, else the name that such a hero starts with, else nothing.
std::string heroName(const World& world, int id);

} // namespace scurry
