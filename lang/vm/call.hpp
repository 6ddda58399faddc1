// How the arguments of a command become the parameters of its C++ callable. To allow a new parameter type,
// specialise Argument (the script passes it) or Context (the engine supplies it).
#pragma once

#include "lang/vm/host.hpp"
#include "lang/vm/value.hpp"
#include "lang/vm/wait.hpp"

#include <string>
#include <string_view>

namespace scurry {

class Machine;
struct Builtin;

// The machine's side of a call to a command.
struct Call {
    Machine& machine;
    Host& host;
    Value* registers = nullptr;
    int position = 0;          // Of the calling instruction.
    bool movedStorage = false; // For a command that seldom breaks the promise of Builtins::movesNothing.
    Poll poll{};
    Wait wait{};

    // The id of the script `depth` calls above the one that made this call, or 0.
    Value callingScript(int depth) const;

    // Reports the exception being handled as a script error, and gives the failed command's result.
    Value fail(const Builtin& builtin, const Slot* arguments) noexcept;
};

// Specialisations have `static T from(Call&, Value)`, which throws to refuse the value. With
// `static constexpr bool readsString = true`, scripts may pass a string literal.
template <class T>
struct Argument;

// Specialisations have `static T from(Call&)`. Scripts do not see these parameters. The result of a
// `static need()`, if there is one, is added to Builtins::needs for the host to read.
template <class T>
struct Context;

[[noreturn]] void throwOutOfRange(Value value, Value lowest, Value highest);

// An integer that it is an error to pass outside the bounds.
template <Value lowest, Value highest>
struct InRange {
    Value value;

    operator Value() const { return value; }
};

// An integer that is moved to the nearer bound.
template <Value lowest, Value highest>
struct Clamped {
    Value value;

    operator Value() const { return value; }
};

// All the remaining arguments. As the last parameter, it makes a command variadic.
class Rest {
public:
    Rest(const Value* registers, const Slot* slots, int count) : registers(registers), slots(slots), count(count) {}

    int size() const { return count; }
    Value operator[](int index) const { return registers[slots[index]]; }
    std::vector<Value> values() const;

private:
    const Value* registers;
    const Slot* slots;
    int count;
};

// A numbered string that the command writes to. To read one, take a std::string_view, which also accepts a literal.
// Strings hold Latin-1.
class StringSlot {
public:
    StringSlot(Value id, std::string& contents) : id(id), contents(contents) {}

    const std::string& text() const { return contents; }

    void assign(std::string_view text) {
        checkLength(text.size());
        contents = text;
    }
    void append(std::string_view text) {
        checkLength(contents.size() + text.size());
        contents += text;
    }
    void append(char character) {
        checkLength(contents.size() + 1);
        contents += character;
    }

    static void checkLength(std::size_t length) {
        if (length > limits::stringLength)
            throwTooLong();
    }

    // For edits that do not make the string longer.
    std::string& edit() const { return contents; }

    const Value id;

private:
    [[noreturn]] static void throwTooLong();

    std::string& contents;
};

template <>
struct Argument<int> {
    static int from(Call&, Value value) { return value; }
};

template <>
struct Argument<bool> {
    static bool from(Call&, Value value) { return value != 0; }
};

template <Value lowest, Value highest>
struct Argument<InRange<lowest, highest>> {
    static InRange<lowest, highest> from(Call&, Value value) {
        if (value < lowest || value > highest)
            throwOutOfRange(value, lowest, highest);
        return {value};
    }
};

template <Value lowest, Value highest>
struct Argument<Clamped<lowest, highest>> {
    static Clamped<lowest, highest> from(Call&, Value value) { return {std::clamp(value, lowest, highest)}; }
};

template <>
struct Context<Machine> {
    static Machine& from(Call& call) { return call.machine; }
};

template <>
struct Context<Host> {
    static Host& from(Call& call) { return call.host; }
};

template <>
struct Context<Poll> {
    static Poll from(Call& call) { return call.poll; }
};

template <>
struct Context<Call> {
    static Call& from(Call& call) { return call; }
};

} // namespace scurry
