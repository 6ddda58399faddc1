#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/input/input_commands.hpp"

namespace scurry {
namespace {

using Scancode = InRange<key::First, key::Last>;

Wait waitForKey(World& world, Scancode scancode) {
    const Keys& keys = world.input.keys;
    // Filtered Alt comes too late for scripts that go on to test key:alt.
    const bool alt = keys.state(key::Alt).pressed();
    if (scancode != key::Any)
        return Wait::until(keys.stateForScripts(scancode).pressed() ||
                           (alt && (scancode == key::Menu || scancode == key::Cancel)));
    const int pressed = alt ? int{key::Alt} : keys.firstWith(KeyState::Pressed);
    return Wait::until(pressed != 0, pressed);
}

int lastAscii(World& world) {
    const Keys& keys = world.input.keys;
    const bool shifted = keys.state(key::Shift).active();
    for (int scancode = key::PadA - 1; scancode > 0; --scancode)
        if (const char plain = keyCharacter(scancode, false); plain != 0 && keys.state(scancode).pressed())
            return keyCharacter(scancode, shifted || (plain >= 'a' && plain <= 'z'));
    return 0;
}

} // namespace

void addKeyCommands(Builtins& builtins) {
    builtins.topic("Keyboard");
    builtins.add("key is pressed", {"key", "player"}, "Returns whether a key is held, or was tapped during this tick.",
                 [](World& world, Scancode scancode, PlayerNumber player) {
                     return world.input.keys.stateForScripts(scancode, player).active();
                 });
    builtins.add("keypress", {"key", "player"}, "Returns whether a key went down on this tick, or is repeating.",
                 [](World& world, Scancode scancode, PlayerNumber player) {
                     return world.input.keys.stateForScripts(scancode, player).pressed();
                 });
    builtins.add("new keypress", {"key", "player"}, "Returns whether a key went down on this tick, ignoring repeats.",
                 [](World& world, Scancode scancode, PlayerNumber player) {
                     return world.input.keys.stateForScripts(scancode, player).fresh();
                 });
    builtins.add("keyval", {"key", "player"},
                 "Returns 0 if a key is up, 1 if held, 2 if tapped within this tick, and 3 if pressed or repeating.",
                 [](World& world, Scancode scancode, PlayerNumber player) {
                     return world.input.keys.stateForScripts(scancode, player).bits & ~KeyState::Fresh;
                 });
    builtins.add("keypress time", {"key", "player"}, "Returns the milliseconds that a key has been held, or 0.",
                 [](World& world, Scancode scancode, PlayerNumber player) {
                     return world.input.keys.millisecondsHeld(scancode, player);
                 });
    builtins.add("wait for key", {"key"},
                 "Waits until a key is pressed or repeats. When waiting for any key, returns which it was.",
                 waitForKey);
    builtins.add("wait for scancode", {"key"}, "The same as `wait for key`, but lets the on-keypress script run.",
                 waitForKey);
    builtins.add("get scancode name", {"string", "key", "long name"},
                 "Puts the name of a key in a string. The short name of a punctuation key is its sign.",
                 [](StringSlot string, Scancode scancode, bool inFull) { string.assign(keyName(scancode, inFull)); });
    builtins.add(
        "last ascii", {},
        "Returns the character that a key pressed on this tick has on a US keyboard, or 0. Letters are capitals.",
        lastAscii);

    builtins.add("enable input text", {"enable"}, "Turns on or off the typing that `get input text` reads.",
                 [](World& world, bool enable) { world.input.textEnabled = enable; });
    builtins.add("input text enabled", {}, "Returns whether `enable input text` is on.",
                 [](World& world) { return world.input.textEnabled; });
    builtins.add("get input text", {"string"},
                 "Puts in a string what was typed during this tick, in the player's own keyboard layout.",
                 [](World& world, StringSlot string) {
                     if (!world.input.textEnabled)
                         throw ScriptError("typing is off; call `enable input text` first");
                     string.assign(world.input.typed);
                 });
}

} // namespace scurry
