// The state of a running program: registers, strings, arrays, fibres and the random generator. It is one copyable
// value. A copy made between ticks is a snapshot, and shares only the immutable Program.
#pragma once

#include "lang/vm/arrays.hpp"
#include "lang/vm/fibre.hpp"
#include "lang/vm/host.hpp"
#include "lang/vm/memory.hpp"

#include <memory>
#include <span>
#include <string>

namespace scurry {

struct Builtin;
struct Program;

struct MachineOptions {
    std::uint64_t seed = 1;
    bool interpret = false; // Never use native code.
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

    // One tick of the stack: runs its top until that waits or none is left.
    void runStack(Host& host);

    // One tick of each spawned script on that schedule, oldest first.
    void runSpawned(Host& host, Schedule schedule = Schedule::WithGame);

    // Runs a script to its end and returns its result. If it waits, that is an error and it gives 0.
    // Not for use from inside a command.
    Value evaluate(Host& host, Value script, std::span<const Value> arguments = {});

    bool isRunning(Value fibre) const;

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
    Array& array(Host& host, Value handle);

    // Changes the length of an array or of extra data, within the limits. New elements are 0.
    void resize(Array& array, std::int64_t length) { arrays.resize(array, length); }

    Value random(Value lowest, Value highest);
    void seed(std::uint64_t seed);

    SavedMemory save() const;

    // Replaces globals, strings and arrays. Throws ScriptError, and changes nothing, if `saved` breaks a limit.
    void restore(const SavedMemory& saved);

    Arrays arrays;

private:
    friend class Interpreter;
    friend struct Call;

    [[noreturn]] static void throwNoString(Value id);
    std::string_view literal(Value handle) const;

    std::shared_ptr<const Program> code;
    std::vector<std::string> strings;
};

} // namespace scurry
