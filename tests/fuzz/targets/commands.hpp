// Calls commands with arguments of every sort, in tests/games/everything, in both tiers and under an observer.
#pragma once

#include "tests/fuzz/targets/trial.hpp"

namespace scurry::fuzz {

// It aborts if the tiers differ, or if a save that it made is refused.
class CommandTrial {
public:
    // `choose(n)` makes each decision, by giving a number below n.
    explicit CommandTrial(std::function<int(int)> choose);

    // Calls a command, by its place in the registry. Gives whether that made no error.
    bool call(int command);

    // Calls some command, plays some ticks, draws, or saves and loads.
    void step();

    // Plays a tick, draws, saves, and compares all that the tiers hold.
    void finish();

private:
    void restart();
    Value run(Value script, const std::vector<Value>& arguments = {});
    Value argumentFor(std::string_view parameter);
    std::vector<Value> argumentsFor(int command);
    void changeInput();
    void tick(int count);
    void saveAndLoad();
    void compareTranscripts();

    std::function<int(int)> choose;
    std::array<std::unique_ptr<Trial>, 3> tiers;
    InputSample input;
    std::vector<Value> results{0};
    int lastCommand = 0;
};

} // namespace scurry::fuzz
