#include "runtime/platform/keyboard.hpp"

#include "runtime/world/input/keys.hpp"

#include <SDL_scancode.h>

#include <algorithm>

namespace scurry {
namespace {

// In the order of their PC scancodes, with `none` for numbers that no one key has.
// clang-format off
#define K(name) SDL_SCANCODE_##name
constexpr SDL_Scancode none = SDL_SCANCODE_UNKNOWN;
constexpr SDL_Scancode layout[] = {
    /*   0 */ none, K(ESCAPE), K(1), K(2), K(3), K(4), K(5), K(6), K(7), K(8),
    /*  10 */ K(9), K(0), K(MINUS), K(EQUALS), K(BACKSPACE), K(TAB), K(Q), K(W), K(E), K(R),
    /*  20 */ K(T), K(Y), K(U), K(I), K(O), K(P), K(LEFTBRACKET), K(RIGHTBRACKET), K(RETURN), none,
    /*  30 */ K(A), K(S), K(D), K(F), K(G), K(H), K(J), K(K), K(L), K(SEMICOLON),
    /*  40 */ K(APOSTROPHE), K(GRAVE), K(LSHIFT), K(BACKSLASH), K(Z), K(X), K(C), K(V), K(B), K(N),
    /*  50 */ K(M), K(COMMA), K(PERIOD), K(SLASH), K(RSHIFT), K(KP_MULTIPLY), none, K(SPACE), K(CAPSLOCK), K(F1),
    /*  60 */ K(F2), K(F3), K(F4), K(F5), K(F6), K(F7), K(F8), K(F9), K(F10), K(NUMLOCKCLEAR),
    /*  70 */ K(SCROLLLOCK), K(HOME), K(UP), K(PAGEUP), K(KP_MINUS), K(LEFT), none, K(RIGHT), K(KP_PLUS), K(END),
    /*  80 */ K(DOWN), K(PAGEDOWN), K(INSERT), K(DELETE), none, none, none, K(F11), K(F12), none,
    /*  90 */ none, K(LGUI), K(RGUI), K(APPLICATION), K(F13), K(F14), K(F15), none, K(LALT), K(RALT),
    /* 100 */ K(LCTRL), K(RCTRL), K(KP_DIVIDE), K(KP_ENTER), K(KP_7), K(KP_8), K(KP_9), none, K(KP_4), K(KP_5),
    /* 110 */ K(KP_6), none, K(KP_1), K(KP_2), K(KP_3), K(KP_0), K(KP_PERIOD), K(PRINTSCREEN), K(PAUSE),
};
#undef K
// clang-format on

static_assert(std::size(layout) == key::FilteredAlt && layout[key::Space] == SDL_SCANCODE_SPACE);

} // namespace

int scriptKeyOf(int sdlScancode) {
    const auto* found = std::ranges::find(layout, static_cast<SDL_Scancode>(sdlScancode));
    return found == std::end(layout) ? 0 : static_cast<int>(found - layout);
}

} // namespace scurry
