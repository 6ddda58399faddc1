// How the engine's commands reach the world, by taking a World& parameter, and what lies outside it.
#pragma once

#include "lang/vm/builtins.hpp"
#include "runtime/builtins/probe.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

enum class ClockReading { Year, Month, Day, Hour, Minute, Second, Milliseconds, Microseconds, Seed };

// A game's saved games, by slot. These throw std::runtime_error, saying why, if a save is damaged or cannot be written.
class SaveSlots {
public:
    static constexpr int count = 1000;

    virtual ~SaveSlots() = default;

    virtual bool holdsGame(int slot) = 0;
    virtual void save(int slot, const World& world, const Machine& machine) = 0;
    virtual void erase(int slot) = 0;

    // Reads and checks a game, to replace the running one when the tick ends. False if the slot holds none.
    virtual bool prepareToLoad(int slot, const Machine& machine) = 0;

    // A slot's numbered globals, which it may have without holding a game.
    virtual std::map<int, Value> readGlobals(int slot) = 0;
    virtual void writeGlobals(int slot, const std::map<int, Value>& globals) = 0;
};

// The host of every machine that runs the engine's commands. Whatever a script learns of the outside, apart from the
// input devices, it learns through here, so to record these answers is enough to replay a game.
class EngineHost : public Host {
public:
    virtual Value readClock(ClockReading reading) = 0;
    virtual SaveSlots& saves() = 0;

    // Plays a bundled game once this tick is over, while this one waits. Throws if that is not allowed.
    virtual void launch(std::string_view game) = 0;
    virtual bool wasLaunched() const = 0;

    void reserveExtraData(std::size_t bytes) override;

    void noteProbe(const Probe& probe) const {
        if (probes)
            probes->note(probe);
    }

    World* world = nullptr;
    ProbeSink* probes = nullptr;
};

template <>
struct Context<EngineHost> {
    static EngineHost& from(Call& call) { return static_cast<EngineHost&>(call.host); }
};

template <>
struct Context<World> {
    static World& from(Call& call) { return *static_cast<EngineHost&>(call.host).world; }
};

// The id by which scripts know a Trigger::script. 0 and negative numbers stay as they are.
Value scriptIdOf(const World& world, const Machine& machine, int script);

// Puts the world's queued triggers from position `first` on onto the script stack. The tick does this for all of them;
// a command that causes a trigger does it for its own and returns Wait::none(), so that the script starts at once.
void startTriggers(World& world, Machine& machine, std::size_t first = 0);

} // namespace scurry
