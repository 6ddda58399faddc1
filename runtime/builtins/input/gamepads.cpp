#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/input/input_commands.hpp"

#include <cmath>

namespace scurry {
namespace {

int padScancode(int button) {
    if (button >= 1 && button <= padButtonCount)
        return key::PadA + button - 1;
    if (button < key::PadA || button > key::Last)
        throw ScriptError("the button must be from 1 to 32, or a joy: constant");
    return button;
}

} // namespace

void addGamepadCommands(Builtins& builtins) {
    builtins.topic("Gamepads");
    builtins.add("joystick button", {"button", "player"},
                 "Returns whether a pad's button is held. It is a number from 1 to 32 or a joy: constant.",
                 [](World& world, int button, PlayerNumber player) {
                     return world.input.keys.state(padScancode(button), player).active();
                 });
    builtins.add("joystick axis", {"axis", "scale", "player"},
                 "Returns the position of a stick from -scale to scale, or of a trigger from 0 to scale.",
                 [](World& world, int axisNumber, int scale, PlayerNumber player) {
                     const double position = world.input.axisPosition(axisNumber, player);
                     return std::llrint(position * scale / axis::limit);
                 });
    builtins.add("gamepad is connected", {{"player", 0}},
                 "Returns whether a player has a pad, or with 0 if anyone has.", [](World& world, PlayerNumber player) {
                     const auto& pads = world.input.pads;
                     return player == 0 ? std::ranges::any_of(pads, &PadSample::connected)
                                        : player <= playerCount && pads[player - 1].connected;
                 });
}

} // namespace scurry
