#include "runtime/builtins/session/ending.hpp"
#include "runtime/builtins/session/session_commands.hpp"

namespace scurry {
namespace {

using SaveSlot = InRange<1, SaveSlots::count>;
constexpr int lastGlobal = limits::numberedGlobals - 1;

int saveGame(EngineHost& host, Machine& machine, int slot) {
    host.saves().save(slot, *host.world, machine);
    return host.world->session.lastSaveSlot = slot;
}

int autosave(EngineHost& host, Machine& machine) {
    if (const int slot = host.world->session.lastSaveSlot; slot > 0)
        return saveGame(host, machine, slot);
    for (int slot = 1; slot <= SaveSlots::count; ++slot)
        if (!host.saves().holdsGame(slot))
            return saveGame(host, machine, slot);
    throw ScriptError("every save slot is in use");
}

Wait loadGame(EngineHost& host, Machine& machine, SaveSlot slot, Rest more) {
    if (!host.saves().prepareToLoad(slot, machine))
        return Wait::none();
    std::vector<int> arguments = more.values();
    arguments.insert(arguments.begin(), slot - 1);
    return endPlayThrough(*host.world, machine, Ending::Load, std::move(arguments));
}

Value importGlobals(EngineHost& host, Machine& machine, SaveSlot slot, InRange<-1, lastGlobal> first,
                    InRange<-1, lastGlobal> last) {
    const std::map<int, Value> saved = host.saves().readGlobals(slot);
    const auto savedValue = [&](int id) { return saved.contains(id) ? saved.at(id) : 0; };
    if (first >= 0 && last < 0)
        return savedValue(first);
    for (int id = std::max<int>(first, 0); id <= (first < 0 ? lastGlobal : last.value); ++id)
        machine.global(id) = savedValue(id);
    return 0;
}

void exportGlobals(EngineHost& host, Machine& machine, SaveSlot slot, InRange<0, lastGlobal> first,
                   InRange<0, lastGlobal> last) {
    std::map<int, Value> saved = host.saves().readGlobals(slot);
    for (int id = first; id <= last; ++id) {
        if (const Value value = machine.global(id); value != 0)
            saved[id] = value;
        else
            saved.erase(id);
    }
    host.saves().writeGlobals(slot, saved);
}

} // namespace

void addSaveCommands(Builtins& builtins) {
    builtins.topic("Saved games");
    builtins.add("save in slot", {"slot"}, "Saves the game in a slot from 1 to 1000, replacing what is there.",
                 [](EngineHost& host, Machine& machine, SaveSlot slot) { saveGame(host, machine, slot); });
    builtins.add("autosave", {}, "Saves in the slot last used, or else the first free one, and returns the slot.",
                 autosave);
    builtins.add("load from slot", {"slot", "arguments"},
                 "Stops every script and loads a save. The load script is given slot - 1 and any arguments. "
                 "Does nothing if the slot is empty.",
                 loadGame);
    builtins.add("save slot used", {"slot"}, "Returns whether a slot holds a saved game.",
                 [](EngineHost& host, SaveSlot slot) { return host.saves().holdsGame(slot); });
    builtins.add("delete save", {"slot"}, "Empties a save slot.",
                 [](EngineHost& host, SaveSlot slot) { host.saves().erase(slot); });
    builtins.property(
        "last save slot", "set last save slot", {}, "the slot that was last saved in or loaded from, or 0 for none.",
        [](World& world) { return world.session.lastSaveSlot; },
        [](World& world, InRange<0, SaveSlots::count> slot) { world.session.lastSaveSlot = slot; });
    builtins.add("import globals", {"slot", "first", "last"},
                 "Copies a range of numbered globals from a save slot, or all of them. Given only `first`, "
                 "returns that one instead.",
                 importGlobals);
    builtins.add("export globals", {"slot", "first", "last"},
                 "Copies a range of numbered globals into a save slot, which need not hold a game.", exportGlobals);
}

} // namespace scurry
