#include "lang/text/text.hpp"
#include "runtime/app/testing/test_player.hpp"

#include <fmt/format.h>

namespace scurry {

template <>
struct Context<TestPlayer> {
    static TestPlayer& from(Call& call) {
        if (auto* player = dynamic_cast<TestPlayer*>(&call.host))
            return *player;
        throw ScriptError("this command works only under `scurry test`");
    }
};

namespace {

using Button = InRange<0, mouseButtonCount - 1>;

int screenPixel(TestPlayer& test, int x, int y) {
    const Canvas& canvas = test.draw();
    if (!Rect::at({}, canvas.size()).contains({x, y}))
        throw ScriptError(fmt::format("({}, {}) is off the screen", x, y));
    return static_cast<int>(canvas.at({x, y}) & 0xffffff);
}

void typeText(TestPlayer& test, std::string_view text) {
    if (test.input.typed.size() + text.size() > limits::stringLength)
        throw ScriptError("that is too much text for one tick");
    test.input.typed += text;
}

} // namespace

void addTestCommands(Builtins& builtins) {
    builtins.topic("Testing");
    builtins.add("hold key", {"key", {"player", 1}}, "Holds a key or pad button down from the next tick on.",
                 [](TestPlayer& test, int key, int player) { test.input.hold(key, player); });
    builtins.add("release key", {"key", {"player", 1}}, "Lets go of a key or pad button.",
                 [](TestPlayer& test, int key, int player) { test.input.release(key, player); });
    builtins.add("tap key", {"key", {"player", 1}}, "Presses and releases a key within the next tick.",
                 [](TestPlayer& test, int key, int player) {
                     test.input.hold(key, player);
                     test.input.release(key, player);
                 });
    builtins.add("type text", {"string"}, "Types text in the next tick.", typeText);
    builtins.add("point mouse", {"x", "y"}, "Moves the mouse to a pixel of the screen for the next tick.",
                 [](TestPlayer& test, int x, int y) { test.input.mouse = {x, y}; });
    builtins.add("hold mouse button", {"button"}, "Holds a mouse button down from the next tick on.",
                 [](TestPlayer& test, Button button) { test.input.hold(static_cast<MouseButton>(button.value)); });
    builtins.add("release mouse button", {"button"}, "Lets go of a mouse button.",
                 [](TestPlayer& test, Button button) { test.input.release(static_cast<MouseButton>(button.value)); });
    builtins.add("screen pixel", {"x", "y"}, "Draws the screen and returns the colour of a pixel as 0xRRGGBB.",
                 screenPixel);
    builtins.add("compare screenshot", {"name"},
                 "Fails unless the screen matches screenshots/NAME.png beside the test.",
                 [](TestPlayer& test, std::string_view name) { test.compareScreenshot(std::string(name)); });
    builtins.add("expect error", {"text"}, "Fails unless another run-time error comes and its message holds this text.",
                 [](TestPlayer& test, std::string_view text) { test.expectError(fromLatin1(text)); });
    builtins.add("game is over", {}, "Returns whether the game has ended. A test goes on after that.",
                 [](TestPlayer& test) { return test.over(); });
}

} // namespace scurry
