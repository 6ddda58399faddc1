#include "runtime/platform/devices.hpp"

#include "lang/text/text.hpp"
#include "runtime/platform/guards.hpp"
#include "runtime/platform/keyboard.hpp"
#include "runtime/platform/window.hpp"

#include <SDL.h>

namespace scurry {
namespace {

constexpr MouseButton sdlMouseButtons[] = {MouseButton::Left, MouseButton::Middle, MouseButton::Right,
                                           MouseButton::Back, MouseButton::Forward};

bool togglesFullscreen(const SDL_Keysym& pressed) {
    const bool enter = pressed.scancode == SDL_SCANCODE_RETURN || pressed.scancode == SDL_SCANCODE_KP_ENTER;
    return pressed.scancode == SDL_SCANCODE_F11 || (enter && (pressed.mod & KMOD_ALT) != 0);
}

Gesture gestureOf(const SDL_KeyboardEvent& event, int scancode) {
    const SDL_Keysym& pressed = event.keysym;
    return {.kind = event.state == SDL_PRESSED ? Gesture::Kind::KeyDown : Gesture::Kind::KeyUp,
            .key = scancode,
            .letter = static_cast<char>(pressed.sym < 128 ? pressed.sym : 0),
            .repeated = event.repeat != 0,
            .shift = (pressed.mod & KMOD_SHIFT) != 0,
            .ctrl = (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
            .alt = (pressed.mod & KMOD_ALT) != 0};
}

} // namespace

void Devices::poll() {
    Deadline::renew();
    ended = false;
    for (SDL_Event event; !ended && SDL_PollEvent(&event) != 0;)
        handle(event);
    sample.numLock = (SDL_GetModState() & KMOD_NUM) != 0;
}

InputSample Devices::takeSample() {
    InputSample taken = sample;
    sample.forgetEvents();
    return taken;
}

InputSample Devices::takeTaps() {
    InputSample taken = takeSample();
    taken.struck.forEach([&](int slot) {
        if (sample.held.has(slot))
            sample.struck.add(slot);
    });
    sample.mouseStruck = taken.mouseStruck & sample.mouseHeld;
    return taken;
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: closing = true; break;
    case SDL_WINDOWEVENT: handleWindow(event.window); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handleKey(event.key); break;
    case SDL_TEXTINPUT:
        if (const std::string text = toLatin1(event.text.text); !taken({.kind = Gesture::Kind::Text, .text = text}))
            sample.typed += text;
        break;
    case SDL_MOUSEMOTION:
        pointer = window.toPixels({event.motion.x, event.motion.y});
        taken({.kind = Gesture::Kind::Move});
        sample.mouse = window.toPicture({event.motion.x, event.motion.y});
        break;
    case SDL_MOUSEWHEEL:
        if (!taken({.kind = Gesture::Kind::Wheel, .notches = event.wheel.y}))
            sample.wheel += event.wheel.y;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handleButton(event.button); break;
    default: gamepads.handle(event, sample);
    }
}

bool Devices::taken(Gesture gesture) const {
    gesture.pointer = pointer;
    return intercept && intercept(gesture);
}

void Devices::handleKey(const SDL_KeyboardEvent& event) {
    const int scancode = scriptKeyOf(event.keysym.scancode);
    if (scancode == 0)
        return;
    if (event.state == SDL_RELEASED) {
        taken(gestureOf(event, scancode));
        sample.release(scancode);
    } else if (togglesFullscreen(event.keysym)) {
        if (event.repeat == 0)
            window.toggleFullscreen();
        sample.interrupted = true;
    } else if (!taken(gestureOf(event, scancode)) && event.repeat == 0) { // The game repeats keys itself, in ticks.
        sample.hold(scancode);
    }
}

void Devices::handleButton(const SDL_MouseButtonEvent& event) {
    if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2)
        return;
    const MouseButton button = sdlMouseButtons[event.button - 1];
    const bool down = event.state == SDL_PRESSED;
    const bool isTaken =
        button == MouseButton::Left && taken({.kind = down ? Gesture::Kind::ButtonDown : Gesture::Kind::ButtonUp});
    if (!down)
        sample.release(button);
    else if (!isTaken)
        sample.hold(button);
}

void Devices::ignoreAllHeld() {
    for (int scancode = 1; scancode < key::PadA; ++scancode)
        sample.release(scancode);
    sample.mouseHeld = 0;
    sample.interrupted = true;
}

void Devices::handleWindow(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_EXPOSED || event.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        redraw = true;
    // The releases will go to another window.
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST)
        ignoreAllHeld();
}

} // namespace scurry
