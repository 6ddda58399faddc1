#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/input/input_commands.hpp"

namespace scurry {

template <>
struct Argument<MouseButton> {
    static MouseButton from(Call& call, Value value) {
        return static_cast<MouseButton>(Argument<InRange<0, mouseButtonCount - 1>>::from(call, value).value);
    }
};

namespace {

Point onScreen(const World& world, int x, int y) {
    return {std::clamp(x, 0, world.screen.size.width - 1), std::clamp(y, 0, world.screen.size.height - 1)};
}

void setRegion(World& world, int left, int right, int top, int bottom) {
    Mouse& mouse = world.input.mouse;
    if (left == -1 && right == -1 && top == -1 && bottom == -1) {
        mouse.region.reset();
        return;
    }
    const Point from = onScreen(world, left, top);
    const Point to = onScreen(world, std::max(left, right), std::max(top, bottom));
    mouse.region = Rect{from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
    if (!mouse.region->contains(mouse.position))
        mouse.put(mouse.position);
}

} // namespace

void addMouseCommands(Builtins& builtins) {
    builtins.topic("Mouse");
    builtins.add("init mouse", {}, "Hides the pointer, lets buttons trigger the on-keypress script, and returns true.",
                 [](World& world) { return world.input.mouse.enabled = world.input.mouse.cursorHidden = true; });
    builtins.add("mouse pixel x", {}, "Returns the pointer's x on the screen.",
                 [](World& world) { return world.input.mouse.position.x; });
    builtins.add("mouse pixel y", {}, "Returns the pointer's y on the screen.",
                 [](World& world) { return world.input.mouse.position.y; });
    builtins.add("mouse button", {"button"}, "Returns whether a mouse button is held.",
                 [](World& world, MouseButton button) { return world.input.mouse.down(button); });
    builtins.add("mouse click", {"button"}, "Returns whether a mouse button went down on this tick.",
                 [](World& world, MouseButton button) { return world.input.mouse.clicked(button); });
    builtins.add("mouse release", {"button"}, "Returns whether a mouse button was let go on this tick.",
                 [](World& world, MouseButton button) { return world.input.mouse.released(button); });
    builtins.add("mouse wheel", {}, "Returns the notches that the wheel turned on this tick, positive for up.",
                 [](World& world) { return world.input.mouse.wheel; });
    builtins.add("put mouse", {"x", "y"}, "Moves the pointer to a pixel of the screen.",
                 [](World& world, int x, int y) { world.input.mouse.put(onScreen(world, x, y)); });
    builtins.add("mouse region", {"x min", "x max", "y min", "y max"},
                 "Keeps the mouse's position inside a rectangle, or with no arguments frees it.", setRegion);
    builtins.add("hide mouse cursor", {}, "Hides the system's pointer while it is over the window.",
                 [](World& world) { world.input.mouse.cursorHidden = true; });
    builtins.add("unhide mouse cursor", {}, "Shows the system's pointer, and ends any `mouse region`.",
                 [](World& world) {
                     world.input.mouse.cursorHidden = false;
                     world.input.mouse.region.reset();
                 });
}

} // namespace scurry
