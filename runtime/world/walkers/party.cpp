#include "runtime/world/walkers/party.hpp"

#include "runtime/world/walkers/walker_slices.hpp"
#include "runtime/world/world.hpp"

#include <limits>

#include <fmt/core.h>

namespace scurry {

namespace {

// The first free slot from `from` towards `to`, which is included, or -1.
int freeSlotAmong(const Party& party, int from, int to) {
    const int step = to < from ? -1 : 1;
    for (int slot = from; slot != to + step; slot += step)
        if (!party.inSlot(slot))
            return slot;
    return -1;
}

std::optional<Hero>& placeOf(Party& party, int slot) {
    if (slot >= std::ssize(party.slots))
        party.slots.resize(slot + 1);
    return party.slots[slot];
}

void exchange(Party& party, int slot, int otherSlot) {
    placeOf(party, std::max(slot, otherSlot));
    std::swap(party.slots[slot], party.slots[otherSlot]);
}

void finishChange(World& world) {
    Party& party = world.party;
    while (!party.slots.empty() && !party.slots.back())
        party.slots.pop_back();
    for (int slot = Party::ranks; slot < std::ssize(party.slots) && party.activeCount() == 0; ++slot)
        exchange(party, slot, 0);
    showHeroes(world);
}

// A game has no numbered walkabouts if a plain sprite has the number 0, and so stands in for the built-in hero.
std::optional<int> lastWalkabout(const Graphics& graphics) {
    const auto first = graphics.sheetsByType.lower_bound({SpriteType::Walkabout, 0});
    const auto end = graphics.sheetsByType.upper_bound({SpriteType::Walkabout, std::numeric_limits<int>::max()});
    return first == end ? std::nullopt : std::optional(std::prev(end)->first.second);
}

} // namespace

const Hero* Party::inSlot(int slot) const {
    if (slot < 0 || slot >= std::ssize(slots))
        return nullptr;
    const std::optional<Hero>& hero = slots[slot];
    return hero ? &*hero : nullptr;
}

int Party::slotOfRank(int rank) const {
    for (int slot = 0; slot < ranks; ++slot)
        if (inSlot(slot) && rank-- == 0)
            return slot;
    return -1;
}

int Party::rankOfSlot(int slot) const {
    for (int rank = 0; rank < ranks && slot >= 0; ++rank)
        if (slotOfRank(rank) == slot)
            return rank;
    return -1;
}

int Party::slotOf(int id) const {
    const auto found = std::ranges::find_if(slots, [&](const auto& hero) { return hero && hero->id == id; });
    return found == slots.end() ? -1 : static_cast<int>(found - slots.begin());
}

int Party::activeCount() const {
    int count = 0;
    for (int slot = 0; slot < ranks; ++slot)
        count += inSlot(slot) ? 1 : 0;
    return count;
}

Hero& heroInSlot(World& world, int slot) {
    if (Hero* hero = world.party.inSlot(slot))
        return *hero;
    throw RuleError(fmt::format("there is no hero in party slot {}", slot));
}

int addHero(World& world, int id) {
    const HeroKind& kind = world.assets->heroes.at(id);
    const int slot = freeSlotAmong(world.party, 0, Party::maxSlots - 1);
    if (slot >= 0) {
        placeOf(world.party, slot) = Hero{id, kind.name, kind.looks};
        finishChange(world);
    }
    return slot;
}

bool removeHero(World& world, int slot) {
    Party& party = world.party;
    const Hero* hero = party.inSlot(slot);
    if (!hero || std::ranges::count_if(party.slots, [](const auto& other) { return other.has_value(); }) == 1)
        return false;
    world.slices.free(hero->slice);
    party.slots[slot].reset();
    finishChange(world);
    return true;
}

void swapHeroes(World& world, int slot, int otherSlot) {
    exchange(world.party, slot, otherSlot);
    finishChange(world);
}

void swapHeroOut(World& world, int id) {
    const int slot = world.party.slotOf(id);
    const int reserve = freeSlotAmong(world.party, Party::maxSlots - 1, Party::ranks);
    if (slot >= 0 && reserve >= 0)
        swapHeroes(world, slot, reserve);
}

void swapHeroIn(World& world, int id) {
    const int active = freeSlotAmong(world.party, 0, Party::ranks - 1);
    for (int slot = Party::maxSlots - 1; slot >= Party::ranks && active >= 0; --slot)
        if (const Hero* hero = world.party.inSlot(slot); hero && hero->id == id)
            return swapHeroes(world, slot, active);
}

void setHeroLook(World& world, Hero& hero, HeroPicture which, Look look) {
    if (which != HeroPicture::Walkabout) {
        hero.look(which) = look;
        return;
    }
    const Graphics& graphics = world.assets->graphics;
    if (!graphics.findSheet(SpriteType::Walkabout, look.picture))
        if (const std::optional<int> last = lastWalkabout(graphics))
            look.picture = std::clamp(look.picture, 0, *last);
    checkWalkaboutLook(world, look);
    hero.look(which) = look;
    showHeroes(world);
}

std::string heroName(const World& world, int id) {
    if (const Hero* hero = world.party.inSlot(world.party.slotOf(id)))
        return hero->name;
    const HeroKind* kind = world.assets->heroes.find(id);
    return kind ? kind->name : std::string();
}

} // namespace scurry
