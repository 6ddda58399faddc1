// The registry of commands. The compiler's checks, the machine, `scurry builtins` and the manual all read it.
//
//     builtins.add("heal", {"who", {"amount", 10}}, "Restores a hero's health.",
//                  [](Hero& hero, int amount) { hero.health += amount; });
//
// call.hpp lists the parameter types. The result is void, an integer, a bool, an enum or a Wait.
#pragma once

#include "lang/vm/call.hpp"
#include "lang/vm/machine.hpp"
#include "lang/vm/opcodes.hpp"

#include <any>
#include <deque>
#include <memory>
#include <optional>
#include <type_traits>
#include <unordered_map>
#include <utility>

namespace scurry {

struct Shortcut;

struct Parameter {
    Parameter(const char* name) : name(name) {}
    Parameter(const char* name, Value fallback) : name(name), fallback(fallback) {}

    std::string_view name;
    std::optional<Value> fallback;
    bool readsString = false;
    bool writesString = false;
};

struct Builtin {
    // arguments[-1] is the number of arguments.
    using Thunk = Value (*)(Call& call, const Builtin& builtin, const Slot* arguments) noexcept;

    // As scripts write it, such as "put hero(who = 0, x = 0, y = 0)". An alias can stand in for the name.
    std::string signature(std::string_view alias = {}) const;

    // The parameters that every call has.
    int fixedCount() const { return static_cast<int>(parameters.size()) - (variadic ? 1 : 0); }

    std::string name;
    std::vector<std::string> aliases;
    std::vector<Parameter> parameters; // In a variadic command, the last stands for all the rest.
    std::string help;
    std::string topic;
    bool variadic = false;
    bool waits = false;
    bool standard = false;         // The OHRRPGCE has it too.
    std::optional<Op> instruction; // The machine does it itself, so it has no thunk.
    bool movesStorage = true;      // It may make, resize or free an array, or move the storage of a shortcut.
    std::shared_ptr<const Shortcut> shortcut;
    Thunk thunk = nullptr;
    std::shared_ptr<const void> callable; // Null if the callable has no state.
};

namespace binding {

template <class T>
using Bare = std::remove_cvref_t<T>;

template <class T>
constexpr bool isContext = requires(Call& call) { Context<Bare<T>>::from(call); };

template <class T>
constexpr bool isRest = std::is_same_v<Bare<T>, Rest>;

template <class T>
constexpr bool isSupported = isContext<T> || isRest<T> || requires(Call& call) { Argument<Bare<T>>::from(call, 0); };

template <class T>
constexpr bool readsString = requires { requires Argument<Bare<T>>::readsString; };

// One letter for each parameter: context, rest, string read, string written or value.
template <class T>
constexpr char kindOf = isContext<T>                          ? 'c'
                        : isRest<T>                           ? 'r'
                        : readsString<T>                      ? 's'
                        : std::is_same_v<Bare<T>, StringSlot> ? 'w'
                                                              : 'v';

template <class T, int position>
decltype(auto) convert(Call& call, const Slot* arguments) {
    if constexpr (isContext<T>)
        return Context<Bare<T>>::from(call);
    else if constexpr (isRest<T>)
        return Rest(call.registers, arguments + position, arguments[-1] - position);
    else
        return Argument<Bare<T>>::from(call, call.registers[arguments[position]]);
}

template <class T>
void noteNeed([[maybe_unused]] std::vector<std::any>& needs) {
    if constexpr (requires { Context<Bare<T>>::need(); })
        needs.emplace_back(Context<Bare<T>>::need());
}

template <class Member>
struct Signature;

template <class Result, class Class, class... Types>
struct Signature<Result (Class::*)(Types...) const> {
    static constexpr bool supported = (isSupported<Types> && ...);
    static constexpr bool takesPlainValues = ((std::is_arithmetic_v<Types> || std::is_same_v<Types, std::string_view> ||
                                               std::is_same_v<Bare<Types>, StringSlot>) &&
                                              ...);
    static constexpr bool waits = std::is_same_v<Result, Wait>;
    static constexpr bool returnsValue = std::is_void_v<Result> || waits || std::is_integral_v<Bare<Result>> ||
                                         std::is_enum_v<Bare<Result>> ||
                                         (std::is_class_v<Bare<Result>> && std::is_convertible_v<Result, Value>);
    static constexpr char kinds[] = {kindOf<Types>..., '\0'};

    static void noteNeeds([[maybe_unused]] std::vector<std::any>& needs) { (noteNeed<Types>(needs), ...); }

    static constexpr int positionOf(std::size_t parameter) {
        int position = 0;
        for (std::size_t i = 0; i < parameter; ++i)
            position += kinds[i] == 'c' ? 0 : 1;
        return position;
    }

    template <std::size_t... index>
    static Value apply(const Class& callable, [[maybe_unused]] Call& call, [[maybe_unused]] const Slot* arguments,
                       std::index_sequence<index...>) {
        if constexpr (std::is_void_v<Result>)
            return callable(convert<Types, positionOf(index)>(call, arguments)...), 0;
        else if constexpr (waits)
            return call.wait = callable(convert<Types, positionOf(index)>(call, arguments)...), 0;
        else
            return static_cast<Value>(callable(convert<Types, positionOf(index)>(call, arguments)...));
    }

    static constexpr bool stateless = std::is_empty_v<Class> && std::is_default_constructible_v<Class>;

    static Value thunk(Call& call, const Builtin& builtin, const Slot* arguments) noexcept {
        try {
            if constexpr (stateless)
                return apply(Class{}, call, arguments, std::index_sequence_for<Types...>{});
            else
                return apply(*static_cast<const Class*>(builtin.callable.get()), call, arguments,
                             std::index_sequence_for<Types...>{});
        } catch (...) {
            return call.fail(builtin, arguments);
        }
    }

    // The setter for a callable that returns a reference.
    struct Assign {
        using Field = Bare<Result>;
        using Passed = std::conditional_t<isSupported<Field>, Field, int>;

        void operator()(Types... keys, Passed value) const { field(keys...) = static_cast<Field>(value); }

        [[no_unique_address]] Class field;
    };
};

template <class Result, class Class, class... Types>
struct Signature<Result (Class::*)(Types...) const noexcept> : Signature<Result (Class::*)(Types...) const> {};

template <class Callable>
using SignatureOf = Signature<decltype(&Callable::operator())>;

template <class Result, class... Types>
auto asLambda(Result (*function)(Types...)) {
    return [function](Types... values) -> Result { return function(values...); };
}

} // namespace binding

class Builtins {
public:
    using Parameters = std::initializer_list<Parameter>;

    // Starts with the commands that need no engine: math, strings, arrays, globals, fibres and tracing.
    Builtins();

    // Adds a command. One that the OHRRPGCE has too gets its defaults and aliases from the standard, and must have
    // the standard number of parameters. Throws std::invalid_argument if that is not so or the name is taken.
    template <class Callable>
    void add(std::string_view name, Parameters parameters, std::string_view help, Callable callable) {
        bind(name, {parameters, false}, {"", help}, std::move(callable));
    }

    // Adds a getter and a setter. `what` completes "Returns ..." and "Sets ...", and `field` returns a reference.
    // The setter has one more parameter than `keys`, the new value.
    template <class Field>
    void property(std::string_view getter, std::string_view setter, Parameters keys, std::string_view what,
                  Field field) {
        property(getter, setter, keys, what, field, typename binding::SignatureOf<Field>::Assign{field});
        movesNothing();
    }

    // The same, for a property whose setter does more than assign.
    template <class Get, class Set>
    void property(std::string_view getter, std::string_view setter, Parameters keys, std::string_view what, Get get,
                  Set set) {
        bind(getter, {keys, false}, {"Returns ", what}, std::move(get));
        movesNothing();
        bind(setter, {keys, true}, {"Sets ", what}, std::move(set));
    }

    // Names one of the machine's instructions as a command. `kinds` has a letter for each parameter: see kindOf.
    void addInstruction(std::string_view name, Parameters parameters, std::string_view help, Op op,
                        std::string_view kinds) {
        insert(name, {parameters, false}, {"", help}, kinds, false, nullptr).instruction = op;
    }

    // Lets both tiers do a command themselves. The command must then keep the promise of `movesNothing`.
    void shortcut(std::string_view name, const Shortcut& shortcut);

    // Promises that the last command added leaves arrays and the storage of shortcuts where they are, so the tiers
    // need not look again. A call that does move them must set Call::movedStorage.
    void movesNothing() { commands.back().movesStorage = false; }
    void movesNothing(std::string_view name);

    // The heading, in the manual, of the commands added from now on.
    void topic(std::string_view heading) { currentTopic = heading; }

    // Finds a command by its name or an alias, in any case and spacing.
    const Builtin* find(std::string_view name) const;

    const std::deque<Builtin>& all() const { return commands; }

    // What the commands' parameters need the host to provide: see Context.
    const std::vector<std::any>& needs() const { return hostNeeds; }

private:
    struct Names {
        Parameters parameters;
        bool andValue;
    };
    struct Help {
        std::string_view verb;
        std::string_view text;
    };

    template <class Callable>
    void bind(std::string_view name, Names names, Help help, Callable callable) {
        if constexpr (std::is_pointer_v<Callable>) {
            bind(name, names, help, binding::asLambda(callable));
        } else if constexpr (!requires { binding::SignatureOf<Callable>::supported; }) {
            static_assert(sizeof(Callable) == 0, "a command must be a function, or a lambda that is not mutable and "
                                                 "has no auto parameters");
        } else {
            using Signature = binding::SignatureOf<Callable>;
            static_assert(Signature::supported, "a parameter of this command has a type that scripts cannot pass: "
                                                "use one from lang/vm/call.hpp, or specialise scurry::Argument");
            static_assert(Signature::returnsValue, "a command must return void, an integer, a bool, an enum or a Wait");
            if constexpr (Signature::supported && Signature::returnsValue) {
                Builtin& added = insert(name, names, help, Signature::kinds, Signature::waits, &Signature::thunk);
                added.movesStorage = !Signature::stateless || !Signature::takesPlainValues;
                Signature::noteNeeds(hostNeeds);
                if constexpr (!Signature::stateless)
                    added.callable = std::make_shared<const Callable>(std::move(callable));
            }
        }
    }

    Builtin& insert(std::string_view name, Names names, Help help, std::string_view kinds, bool waits,
                    Builtin::Thunk thunk);

    std::deque<Builtin> commands;
    std::unordered_map<std::string, std::size_t> byKey;
    std::string currentTopic;
    std::vector<std::any> hostNeeds;
};

template <>
struct Argument<std::string_view> {
    static constexpr bool readsString = true;
    static std::string_view from(Call& call, Value value) { return call.machine.text(value); }
};

template <>
struct Argument<StringSlot> {
    static StringSlot from(Call& call, Value value) { return {value, call.machine.stringSlot(value)}; }
};

// A string to read, or -1 for none.
template <>
struct Argument<std::optional<std::string_view>> {
    static constexpr bool readsString = true;
    static std::optional<std::string_view> from(Call& call, Value value) {
        return value == -1 ? std::nullopt : std::optional(call.machine.text(value));
    }
};

// An array, or the extra data of one of the host's things. Change its length with Machine::resize.
template <>
struct Argument<Array> {
    static Array& from(Call& call, Value value) { return call.machine.array(call.host, value); }
};

} // namespace scurry
