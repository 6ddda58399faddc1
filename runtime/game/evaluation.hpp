// Runs HamsterSpeak that someone has typed, in a game that is being played: for a console, a watch or a debugger.
#pragma once

#include "lang/vm/inspection.hpp"
#include "runtime/game/state.hpp"

namespace scurry {

struct Evaluation {
    Value value = 0;                // Of the last statement.
    bool continues = false;         // It may wait, so it has been spawned and has no value.
    std::vector<Diagnostic> errors; // From compiling it or from running it. The game does not hear of them.
};

// Whether the script does no more than work out a value, so that there is nothing to undo after it.
bool changesNothing(const Program& program, const Script& script);

// Statements that are compiled once, to be run any number of times, between ticks or in the middle of one. They cannot
// wait or spawn scripts, and are stopped after a second.
class Expression {
public:
    enum class Changes { Keep, Undo };

    // The statements may use `locals`. Compiling takes as long as it does for the whole game.
    Expression(const Game& game, std::string_view statements, std::span<const Local> locals = {});
    ~Expression();

    const std::vector<Diagnostic>& errors() const { return compileErrors; }

    // `state` must be playing the same game, `host` must be its host, and `locals` must have the same names.
    // With Undo, nothing is changed, printed or saved.
    Evaluation run(State& state, EngineHost& host, Changes changes, std::span<const Local> locals = {});

private:
    class Runner;

    std::vector<Diagnostic> compileErrors;
    std::vector<std::string> parameters;
    std::unique_ptr<Runner> runner;
};

// Runs statements between ticks as a part of the game, so they may also wait and start scripts.
Evaluation perform(const Game& game, State& state, EngineHost& host, std::string_view statements);

} // namespace scurry
