// What a game does to the outside must happen once, although a tick that was left halfway is run again.
#pragma once

#include "runtime/app/debug/moment.hpp"
#include "runtime/game/saves.hpp"

#include <functional>

namespace scurry::debug {

// Knows the effects of one kind by their moment, and by their order in it.
class EffectCounter {
public:
    void beginTick() { last = {}; }

    // Counts one, and gives whether it is happening for the first time.
    bool isNew(const Moment& now) {
        last = {now, last.first == now ? last.second + 1 : 1};
        return last > std::exchange(furthest, std::max(furthest, last));
    }

    // What followed this moment will now happen differently.
    void forgetAfter(const Moment& moment) { furthest = std::min(furthest, {moment, 0}); }

private:
    std::pair<Moment, int> last;
    std::pair<Moment, int> furthest;
};

// Keeps the writes that have been made before in memory, and passes on the others.
class SavesWrittenOnce final : public SaveStore {
public:
    SavesWrittenOnce(std::shared_ptr<SaveStore> store, std::function<bool()> isNew)
        : store(std::move(store)), isNew(std::move(isNew)) {}

    std::optional<std::string> read(int slot) override {
        return repeated.contains(slot) ? repeated[slot] : store->read(slot);
    }
    void write(int slot, const std::string& bytes) override { replace(slot, bytes); }
    void erase(int slot) override { replace(slot, std::nullopt); }
    std::string nameOf(int slot) override { return store->nameOf(slot); }

private:
    void replace(int slot, std::optional<std::string> bytes) {
        if (!isNew()) {
            repeated[slot] = std::move(bytes);
            return;
        }
        bytes ? store->write(slot, *bytes) : store->erase(slot);
        repeated.erase(slot);
    }

    std::shared_ptr<SaveStore> store;
    std::function<bool()> isNew;
    std::map<int, std::optional<std::string>> repeated;
};

} // namespace scurry::debug
