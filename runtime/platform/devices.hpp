// Turns the system's events into input samples.
#pragma once

#include "runtime/platform/gamepads.hpp"

#include <utility>

struct SDL_KeyboardEvent;
struct SDL_WindowEvent;

namespace scurry {

class Window;

class Devices {
public:
    explicit Devices(Window& window) : window(window) {}

    // Handles the events that have arrived, without waiting. F11 and Alt+Enter switch to and from fullscreen.
    void poll();

    // What has happened since this was last called.
    InputSample takeSample();

    // Treats a key as up until it is pressed again.
    void ignoreHeld(int scancode, int player) { sample.release(scancode, player); }
    void ignoreHeld(MouseButton button) { sample.release(button); }

    bool closeRequested() const { return closing; }

    // Whether the window's contents have been lost or resized since this was last called.
    bool takeRedraw() { return std::exchange(redraw, false); }

private:
    void handle(const SDL_Event& event);
    void handleKey(const SDL_KeyboardEvent& event);
    void handleWindow(const SDL_WindowEvent& event);

    Window& window;
    Gamepads gamepads;
    InputSample sample;
    bool closing = false;
    bool redraw = false;
};

} // namespace scurry
