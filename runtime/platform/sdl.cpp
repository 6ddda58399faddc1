#include "runtime/platform/sdl.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace scurry {

Subsystem::Subsystem(std::uint32_t flag) : flag(flag) {
    SDL_SetMainReady();
    // Otherwise Windows blurs the picture on a dense display. The hint is spelt out for SDL older than 2.24.
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    // The pad's bottom button is A wherever its maker put that letter.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    started = SDL_InitSubSystem(flag) == 0;
}

Subsystem::~Subsystem() {
    if (started)
        SDL_QuitSubSystem(flag);
    if (SDL_WasInit(0) == 0)
        SDL_Quit();
}

} // namespace scurry
