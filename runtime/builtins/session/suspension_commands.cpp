#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/session/session_commands.hpp"
#include "runtime/world/walkers/steps.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

struct Suspendable {
    std::string_view name;
    std::string_view verb;
    bool Suspensions::* flag;
    std::string_view what;
};

constexpr Suspendable suspendables[] = {
    {"player", "is", &Suspensions::player, "the player's walking, use key and menu key"},
    {"npcs", "are", &Suspensions::npcs, "the moves that NPCs choose for themselves"},
    {"obstruction", "is", &Suspensions::obstruction, "collisions between heroes and NPCs"},
    {"hero walls", "are", &Suspensions::heroWalls, "the blocking of heroes by walls"},
    {"npc walls", "are", &Suspensions::npcWalls, "the blocking of NPCs by walls and zones"},
    {"caterpillar", "is", &Suspensions::caterpillar, "the party's following of its leader"},
    {"box advance", "is", &Suspensions::boxAdvance, "the player's advancing of text boxes"},
    {"overlay", "is", &Suspensions::overlay, "the drawing of overhead tiles above walkers"},
    {"map music", "is", &Suspensions::mapMusic, "the change of music on entering a map"},
    {"timers", "are", &Suspensions::timers, "the counting of all timers"},
    {"textbox controls", "are", &Suspensions::textBoxControls, "the player's choosing in text boxes"},
    {"walkabouts", "are", &Suspensions::walkabouts, "all movement of heroes and NPCs"},
    {"doors", "are", &Suspensions::doors, "the use of doors by stepping on them"},
};

} // namespace

void addSuspensionCommands(Builtins& builtins) {
    builtins.topic("Suspending and resuming");
    for (const Suspendable& one : suspendables) {
        const auto flag = one.flag;
        const auto addSwitch = [&](std::string_view command, std::string_view help, bool suspended) {
            const std::string name = fmt::format("{} {}", command, one.name);
            const std::string sentence = fmt::format("{} {}.", help, one.what);
            // The standard gives this pair a parameter that does nothing.
            if (flag == &Suspensions::doors)
                builtins.add(name, {"unused"}, sentence, [=](World& world, int) { world.suspended.*flag = suspended; });
            else
                builtins.add(name, {}, sentence, [=](World& world) { world.suspended.*flag = suspended; });
        };
        addSwitch("suspend", "Switches off", true);
        addSwitch("resume", "Switches back on", false);
        builtins.add(fmt::format("{} {} suspended", one.name, one.verb), {},
                     fmt::format("Returns whether `suspend {}` is in force.", one.name),
                     [=](World& world) { return world.suspended.*flag; });
    }
    builtins.add("suspend catapillar", {}, "An old spelling of `suspend caterpillar`.",
                 [](World& world) { world.suspended.caterpillar = true; });
    builtins.add("resume catapillar", {}, "An old spelling of `resume caterpillar`.",
                 [](World& world) { world.suspended.caterpillar = false; });
    builtins.add("wait for all", {},
                 "Waits for the camera, the heroes and scripted pathfinding, and for all NPCs if they are suspended.",
                 [](World& world) { return Wait::until(!world.camera.isMoving() && !walkersAreBusy(world)); });
}

} // namespace scurry
