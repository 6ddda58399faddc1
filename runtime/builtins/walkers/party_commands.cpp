#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"

namespace scurry {

namespace {

using AnySlot = Clamped<0, Party::maxSlots - 1>;

int idOf(const Hero* hero) {
    return hero ? hero->id : -1;
}

void setLocked(World& world, int id, bool locked) {
    if (Hero* hero = world.party.inSlot(world.party.slotOf(id)))
        hero->locked = locked;
}

// Changes one half of one of a hero's looks. Without a value, puts back what the hero started with.
void changeLook(World& world, Hero& hero, HeroPicture which, int Look::* half, std::optional<int> value) {
    Look look = hero.look(which);
    look.*half = value ? *value : world.assets->heroes.at(hero.id).looks[static_cast<int>(which)].*half;
    setHeroLook(world, hero, which, look);
}

void addInspecting(Builtins& builtins) {
    builtins.add("leader", {}, "Returns the ID of the hero who leads the party.",
                 [](World& world) { return idOf(world.party.atRank(0)); });
    builtins.add("hero by rank", {"rank"}, "Returns the ID of the hero at a place in the line, or -1.",
                 [](World& world, int rank) { return idOf(world.party.atRank(rank)); });
    builtins.add("hero by slot", {"slot"}, "Returns the ID of the hero in a party slot, or -1.",
                 [](World& world, PartySlot slot) { return idOf(world.party.inSlot(slot)); });
    builtins.add("find hero", {"hero"}, "Returns the first party slot that holds a hero, or -1.",
                 [](World& world, int id) { return world.party.slotOf(id); });
    builtins.add("rank in caterpillar", {"hero"}, "Returns a hero's place in the line, or -1 if it is not active.",
                 [](World& world, int id) { return world.party.rankOfSlot(world.party.slotOf(id)); });
    builtins.add("room in active party", {}, "Returns how many of the four active slots are empty.",
                 [](World& world) { return Party::ranks - world.party.activeCount(); });
    builtins.add("get hero name", {"string", "slot"}, "Copies the name of the hero in a party slot into a string.",
                 [](World& world, StringSlot string, PartySlot slot) {
                     const Hero* hero = world.party.inSlot(slot);
                     string.assign(hero ? std::string_view(hero->name) : "");
                     return true;
                 });
    builtins.add("set hero name", {"string", "slot"}, "Renames the hero in a party slot.",
                 [](std::string_view name, Hero& hero) {
                     hero.name = name;
                     return true;
                 });
}

void addChanging(Builtins& builtins) {
    builtins.add("add hero", {"hero"}, "Puts a hero in the first empty slot and returns it, or -1 if all are full.",
                 [](World& world, int id) { return addHero(world, id); });
    builtins.add("delete hero", {"hero"}, "Removes a hero from the party, unless it is the last one.",
                 [](World& world, int id) { removeHero(world, world.party.slotOf(id)); });
    builtins.add("delete hero by slot", {"slot"}, "Empties a party slot. Returns 0, or -1 if it was empty or the last.",
                 [](World& world, PartySlot slot) { return removeHero(world, slot) ? 0 : -1; });
    builtins.add("swap by position", {"slot", "other slot"}, "Exchanges the contents of two party slots.",
                 [](World& world, AnySlot slot, AnySlot other) { swapHeroes(world, slot, other); });
    builtins.add("swap by name", {"hero", "other hero"}, "Exchanges two heroes, and returns whether both were found.",
                 [](World& world, int id, int otherId) {
                     const int slot = world.party.slotOf(id);
                     const int other = world.party.slotOf(otherId);
                     if (slot >= 0 && other >= 0)
                         swapHeroes(world, slot, other);
                     return slot >= 0 && other >= 0;
                 });
    builtins.add("swap out hero", {"hero"}, "Moves a hero to the reserve.", swapHeroOut);
    builtins.add("swap in hero", {"hero"}, "Moves a hero from the reserve to the active party, if there is room.",
                 swapHeroIn);
    builtins.add("lock hero", {"hero"}, "Marks a hero as one that the player may not swap. See `hero is locked`.",
                 [](World& world, int id) { setLocked(world, id, true); });
    builtins.add("unlock hero", {"hero"}, "Undoes `lock hero`.",
                 [](World& world, int id) { setLocked(world, id, false); });
    builtins.add("hero is locked", {"hero"}, "Returns whether a hero is locked, for a game's own party menu to obey.",
                 [](World& world, int id) {
                     const Hero* hero = world.party.inSlot(world.party.slotOf(id));
                     return hero && hero->locked;
                 });
}

void addLookCommands(Builtins& builtins, const std::string& word, int Look::* half) {
    using Type = Clamped<0, static_cast<int>(HeroPicture::Portrait)>;
    const auto which = [](Type type) { return static_cast<HeroPicture>(type.value); };
    builtins.add("get hero " + word, {"slot", "type"}, "Returns the " + word + " of the hero in a party slot.",
                 [=](Hero& hero, Type type) { return hero.look(which(type)).*half; });
    builtins.add(
        "set hero " + word, {"slot", "number", "type"},
        "Sets the " + word + " of the hero in a party slot. The default type is the one on the map.",
        [=](World& world, Hero& hero, int number, Type type) { changeLook(world, hero, which(type), half, number); });
    builtins.add("reset hero " + word, {"slot", "type"}, "Gives a hero the " + word + " that it started with.",
                 [=](World& world, Hero& hero, Type type) { changeLook(world, hero, which(type), half, {}); });
}

} // namespace

void addPartyCommands(Builtins& builtins) {
    builtins.topic("The party");
    addInspecting(builtins);
    addChanging(builtins);
    addLookCommands(builtins, "picture", &Look::picture);
    addLookCommands(builtins, "palette", &Look::palette);
}

} // namespace scurry
