#include "runtime/platform/devices.hpp"

#include "lang/text/text.hpp"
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

} // namespace

void Devices::poll() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        handle(event);
    sample.numLock = (SDL_GetModState() & KMOD_NUM) != 0;
}

InputSample Devices::takeSample() {
    InputSample taken = sample;
    sample.forgetEvents();
    return taken;
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: closing = true; break;
    case SDL_WINDOWEVENT: handleWindow(event.window); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handleKey(event.key); break;
    case SDL_TEXTINPUT: sample.typed += toLatin1(event.text.text); break;
    case SDL_MOUSEMOTION: sample.mouse = window.toPicture({event.motion.x, event.motion.y}); break;
    case SDL_MOUSEWHEEL: sample.wheel += event.wheel.y; break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_X2)
            break;
        if (const MouseButton button = sdlMouseButtons[event.button.button - 1]; event.button.state == SDL_PRESSED)
            sample.hold(button);
        else
            sample.release(button);
        break;
    default: gamepads.handle(event, sample);
    }
}

void Devices::handleKey(const SDL_KeyboardEvent& event) {
    const int scancode = scriptKeyOf(event.keysym.scancode);
    // The game repeats keys by itself, in ticks.
    if (scancode == 0 || event.repeat != 0)
        return;
    if (event.state == SDL_RELEASED) {
        sample.release(scancode);
    } else if (togglesFullscreen(event.keysym)) {
        window.toggleFullscreen();
        sample.interrupted = true;
    } else {
        sample.hold(scancode);
    }
}

void Devices::handleWindow(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_EXPOSED || event.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        redraw = true;
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        // The releases will go to another window.
        for (int scancode = 1; scancode < key::PadA; ++scancode)
            sample.release(scancode);
        sample.mouseHeld = 0;
        sample.interrupted = true;
    }
}

} // namespace scurry
