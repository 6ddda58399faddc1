// A stopped game's calls and variables, under numbers that the editor can ask for until the game goes on.
#pragma once

#include "runtime/app/debug/changes.hpp"

namespace scurry::debug {

struct StackFrame {
    int id = 0;
    std::string script;
    Span span;
};

struct Scope {
    std::string name;
    int reference = 0;
    bool isLocal = false;
};

struct Variable {
    std::string name;
    std::string value;
    std::string expression; // That gives its value, if there is a simple one.
    int reference = 0;      // Of an array's elements.
    std::size_t length = 0;
};

// Each of these throws std::runtime_error, with a message for the user, if it cannot be done.
class Variables {
public:
    using MakeChange = std::function<Evaluation(Change change)>;

    Variables(Player& player, MakeChange makeChange) : player(player), makeChange(std::move(makeChange)) {}

    std::vector<StackFrame> stack(int thread, int first, int count);
    std::vector<Scope> scopes(int frameId);
    bool isIndexed(int reference) const;
    std::vector<Variable> children(int reference, std::size_t first, std::size_t count);

    // `text` is an expression, or for a string its text, with or without quotes.
    Variable set(int reference, const std::string& name, const std::string& text);

    Variable evaluate(std::optional<int> frameId, const std::string& text, bool mayChange);

private:
    struct Container {
        enum class Kind { Locals, Globals, UnnamedGlobals, Strings, Elements };

        Kind kind = Kind::Locals;
        std::optional<FrameAddress> frame; // In which the expressions for new values are evaluated.
        Value array = 0;

        auto operator<=>(const Container&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
    };

    // Gives things the numbers from 1 up.
    template <class Thing>
    struct Numbering {
        int numberOf(const Thing& thing);
        Thing at(int number, std::string_view what) const;

        std::vector<Thing> things;
        std::map<Thing, int> numbers;
    };

    Machine& machine() const { return player.state.machine; }
    Variable describe(std::string name, Value value, std::optional<FrameAddress> frame, std::string expression = {});
    Variable describeString(int id) const;
    Variable setString(int id, const std::string& text);
    std::vector<int> unnamedGlobals() const;
    static Value& find(Machine& machine, const Container& container, const std::string& name);

    Player& player;
    MakeChange makeChange;
    Numbering<FrameAddress> frames;
    Numbering<Container> containers;
};

} // namespace scurry::debug
