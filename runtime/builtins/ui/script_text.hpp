// Text that the world shows but only the machine knows.
#pragma once

#include "runtime/builtins/engine_host.hpp"

namespace scurry {

// Fills in codes such as ${V1}, and cuts the result off at `limit`. What is not a code stays as it is.
class CodeFiller {
public:
    CodeFiller(const World& world, Machine& machine) : world(world), machine(machine) {}

    // With a slot from 1 up, globals come from that saved game.
    CodeFiller(EngineHost& host, Machine& machine, int saveSlot);

    std::string operator()(std::string_view text, std::size_t limit = limits::stringLength) const;

private:
    std::optional<std::string> valueOf(char letter, int number) const;

    const World& world;
    Machine& machine;
    std::optional<std::map<int, Value>> savedGlobals;
};

// Runs a rule that may open a box or trigger scripts. The box's codes are filled in with the values of this moment,
// and the scripts start as soon as the command returns.
Wait withConsequences(World& world, Machine& machine, const std::function<void()>& rule);

} // namespace scurry
