// The state of a running program: registers, strings, arrays, fibres and the random generator. It is one copyable
// value. A copy made between ticks is a snapshot, and shares only the immutable Program.
#pragma once

#include "lang/vm/arrays.hpp"
#include "lang/vm/fibre.hpp"
#include "lang/vm/host.hpp"
#include "lang/vm/memory.hpp"

#include <deque>
#include <memory>
#include <random>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace scurry {

class Accelerator;
class Execution;
class LinkedCode;
struct Builtin;
struct Program;

// Makes what speeds up a machine's hot scripts, such as lang/native's `nativeCode`.
using AcceleratorFactory = std::unique_ptr<Accelerator> (*)(const Program& program, LinkedCode& linked);

struct MachineOptions {
    std::uint64_t seed = 1;
    AcceleratorFactory accelerator = nullptr; // Without one, the interpreter runs everything.
};

class Machine {
public:
    explicit Machine(std::shared_ptr<const Program> program, MachineOptions options = {});

    const Program& program() const { return *code; }

    // Scripts are named by their ids; see Program::findScript. Missing arguments are 0 and extra ones are dropped.
    // These throw ScriptError if there is no such script or there are too many fibres.

    // Puts a script on top of the stack, freezing those beneath. From inside a command that returns a Wait, it runs
    // as soon as the command returns; otherwise at the next runStack.
    void trigger(Value script, std::span<const Value> arguments = {});

    // Starts a script beside all others and returns its handle. Here missing arguments take their defaults.
    Value spawn(Value script, std::span<const Value> arguments = {}, Schedule schedule = Schedule::WithGame);

    // One tick of the stack: runs its top until that waits or none is left. With `skipsWaits`, a script that was
    // not waiting when the one above it ended has its next wait tested in the same tick, as in old OHRRPGCE versions.
    void runStack(Host& host, bool skipsWaits = false);

    // One tick of each spawned script on that schedule, oldest first.
    void runSpawned(Host& host, Schedule schedule = Schedule::WithGame);

    // Runs a script to its end and returns its result. If it waits, that is an error and it gives 0.
    // Not for use from inside a command.
    Value evaluate(Host& host, Value script, std::span<const Value> arguments = {});

    bool isRunning(Value fibre) const { return spawnedHandles.contains(fibre); }

    // These also work from inside a command. If it returns a Wait, a stopped script does not resume.
    void stop(Value fibre);
    void stopAll(Schedule schedule = Schedule::WithGame);

    // Whether no script is on the stack or spawned with the game.
    bool idle() const;

    // For the double-trigger rule: the script of the topmost call on the stack, or 0.
    Value topScript() const;

    // The command that the top of the stack is waiting in, or null.
    const Builtin* topWait() const;

    // These throw ScriptError if there is no such thing.
    Value& global(Value id);
    std::string& stringSlot(Value id) {
        if (static_cast<unsigned>(id) >= limits::stringSlots)
            throwNoString(id);
        return strings[id];
    }
    std::string_view text(Value idOrLiteral) const {
        return static_cast<unsigned>(idOrLiteral) < limits::stringSlots ? strings[idOrLiteral] : literal(idOrLiteral);
    }
    Array& array(Host& host, Value handle) {
        Array* found = arrays.find(handle);
        return found != nullptr ? *found : extraData(host, handle);
    }

    // Changes the length of an array or of extra data, within the limits. New elements are 0.
    void resize(Array& array, std::int64_t length);

    Value random(Value lowest, Value highest);
    void seed(std::uint64_t seed);

    // Whether scripts would find no difference between two machines that run the same program.
    bool operator==(const Machine& other) const;

    // Moves to an edited program between ticks. Globals, strings and arrays stay, and each waiting script goes on from
    // the same call in its new text. Returns why, and changes nothing, if a script has no place to go on from.
    std::vector<Diagnostic> adopt(std::shared_ptr<const Program> edited);

    // Exchanges globals, strings, arrays and the random generator with a machine whose program has the same globals.
    // That one can then work on them while this one is in the middle of a script.
    void swapMemory(Machine& other);

    SavedMemory save() const;

    // Replaces globals, strings and arrays. Throws ScriptError, and changes nothing, if `saved` breaks a limit.
    void restore(const SavedMemory& saved);

    Arrays arrays;

private:
    friend class Execution;
    friend class Inspector;

    using Literals = std::unordered_map<Value, std::string>;

    [[noreturn]] static void throwNoString(Value id);
    static Array& extraData(Host& host, Value handle);
    std::string_view literal(Value handle) const;
    Fibre startFibre(Value script, std::span<const Value> arguments, bool useDefaults);
    void release(Fibre& fibre);
    void link();
    void keepLiterals(const Program& having, const Program& lacking);

    std::shared_ptr<const Program> code;
    AcceleratorFactory accelerator;
    std::shared_ptr<LinkedCode> linked;
    std::shared_ptr<const Literals> formerLiterals; // Those that an edit took away, which variables may still hold.
    std::vector<Value> registers;                   // The constants, last first, then the slots from 0.
    std::vector<std::string> strings;
    std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0> generator;

    // Commands add fibres while one runs, and a deque leaves that one where it is.
    std::deque<Fibre> stack;
    std::deque<Fibre> spawned;
    std::unordered_set<Value> spawnedHandles; // Of those that have neither ended nor been stopped.
    Value lastHandle = 0;
    bool anyStopped = false; // Until then the scheduler need not look in spawnedHandles.
    std::size_t stackValues = 0;
    std::uint32_t stackPhase = 0;
    const Execution* running = nullptr;
};

} // namespace scurry
