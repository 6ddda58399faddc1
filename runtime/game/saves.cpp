#include "runtime/game/saves.hpp"

#include "runtime/game/save_format.hpp"
#include "runtime/game/state.hpp"

#include <fmt/format.h>

namespace scurry {

std::optional<std::string> MemorySaves::read(int slot) {
    const auto file = files.find(slot);
    return file == files.end() ? std::nullopt : std::optional(file->second);
}

// Runs `action`, and names the slot's file in any error.
template <class Action>
auto Saves::attempt(std::string_view verb, int slot, Action action) {
    try {
        return action();
    } catch (const std::runtime_error& reason) {
        throw std::runtime_error(fmt::format("cannot {} {}: {}", verb, store->nameOf(slot), reason.what()));
    }
}

// A damaged save counts, so that a game that looks for a free slot leaves it alone.
bool Saves::holdsGame(int slot) {
    const auto bytes = attempt("read", slot, [&] { return store->read(slot); });
    return bytes && !holdsOnlyGlobals(*bytes);
}

void Saves::save(int slot, const World& world, const Machine& machine) {
    attempt("write", slot, [&] { store->write(slot, encodeSave(world, machine.save())); });
}

void Saves::erase(int slot) {
    attempt("delete", slot, [&] { store->erase(slot); });
}

bool Saves::prepareToLoad(int slot, const Machine& machine) {
    return attempt("load", slot, [&] {
        const auto bytes = store->read(slot);
        if (!bytes || holdsOnlyGlobals(*bytes))
            return false;
        Loaded loaded{emptyWorld(assets, *machine.program().builtins)};
        decodeSave(*bytes, loaded.world, loaded.memory);
        restoreWorld(loaded.world);
        // Tried on a copy, so that the running game is not lost to a save that the machine would refuse.
        Machine(machine).restore(loaded.memory);
        loaded.world.session.lastSaveSlot = slot;
        prepared = std::move(loaded);
        return true;
    });
}

std::map<int, Value> Saves::readGlobals(int slot) {
    return attempt("read", slot, [&] {
        const auto bytes = store->read(slot);
        return bytes ? decodeGlobals(*bytes) : std::map<int, Value>{};
    });
}

void Saves::writeGlobals(int slot, const std::map<int, Value>& globals) {
    attempt("write", slot, [&] { store->write(slot, withGlobals(store->read(slot), globals)); });
}

} // namespace scurry
