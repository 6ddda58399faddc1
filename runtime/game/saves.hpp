// A game's save slots, on top of something that keeps a file for each.
#pragma once

#include "runtime/builtins/engine_host.hpp"

namespace scurry {

// These throw std::runtime_error, saying why, if they fail.
class SaveStore {
public:
    virtual ~SaveStore() = default;

    virtual std::optional<std::string> read(int slot) = 0;

    // Whatever happens meanwhile, the slot must be left with either its old bytes or the new ones.
    virtual void write(int slot, const std::string& bytes) = 0;

    virtual void erase(int slot) = 0;

    // What messages call the slot's file.
    virtual std::string nameOf(int slot) = 0;
};

class MemorySaves final : public SaveStore {
public:
    std::optional<std::string> read(int slot) override;
    void write(int slot, const std::string& bytes) override { files[slot] = bytes; }
    void erase(int slot) override { files.erase(slot); }
    std::string nameOf(int slot) override { return "slot " + std::to_string(slot); }

    std::map<int, std::string> files;
};

class Saves final : public SaveSlots {
public:
    struct Loaded {
        World world;
        SavedMemory memory;
    };

    Saves(std::shared_ptr<SaveStore> store, std::shared_ptr<const Assets> assets)
        : store(std::move(store)), assets(std::move(assets)) {}

    bool holdsGame(int slot) override;
    void save(int slot, const World& world, const Machine& machine) override;
    void erase(int slot) override;
    bool prepareToLoad(int slot, const Machine& machine) override;
    std::map<int, Value> readGlobals(int slot) override;
    void writeGlobals(int slot, const std::map<int, Value>& globals) override;

    // What `prepareToLoad` last read.
    std::optional<Loaded> prepared;

private:
    template <class Action>
    auto attempt(std::string_view verb, int slot, Action action);

    std::shared_ptr<SaveStore> store;
    std::shared_ptr<const Assets> assets;
};

} // namespace scurry
