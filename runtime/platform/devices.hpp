// Turns the system's events into input samples.
#pragma once

#include "runtime/platform/gamepads.hpp"
#include "runtime/platform/gesture.hpp"

#include <chrono>
#include <functional>
#include <utility>

struct SDL_KeyboardEvent;
struct SDL_MouseButtonEvent;
struct SDL_WindowEvent;

namespace scurry {

class Window;

class Devices {
public:
    // The longest sleep between polls. Pads are seen only when they are polled, so a longer one could miss a tap.
    static constexpr std::chrono::milliseconds pollInterval{20};

    explicit Devices(Window& window) : window(window) {}

    // Handles the events that have arrived, without waiting. F11 and Alt+Enter switch to and from fullscreen.
    void poll();

    // From inside `intercept`, leaves the remaining events for the next `poll`.
    void endPoll() { ended = true; }
    bool pollWasEnded() const { return ended; }

    // What has happened since this was last called.
    InputSample takeSample();

    // The same during a pause: a key that is still held stays a fresh press for the next sample.
    InputSample takeTaps();

    // Treats a key as up until it is pressed again.
    void ignoreHeld(int scancode, int player) { sample.release(scancode, player); }
    void ignoreHeld(MouseButton button) { sample.release(button); }
    void ignoreAllHeld();

    // In the window's pixels.
    Point pointerPixel() const { return pointer; }

    bool closeRequested() const { return closing; }

    // Whether the window's contents have been lost or resized since this was last called.
    bool takeRedraw() { return std::exchange(redraw, false); }

    // Is offered each gesture first. A press, text or turn of the wheel that it takes stays out of the samples.
    std::function<bool(const Gesture&)> intercept;

private:
    bool taken(Gesture gesture) const;
    void handle(const SDL_Event& event);
    void handleKey(const SDL_KeyboardEvent& event);
    void handleButton(const SDL_MouseButtonEvent& event);
    void handleWindow(const SDL_WindowEvent& event);

    Window& window;
    Gamepads gamepads;
    InputSample sample;
    Point pointer;
    bool ended = false;
    bool closing = false;
    bool redraw = false;
};

} // namespace scurry
