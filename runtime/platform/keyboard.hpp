#pragma once

namespace scurry {

// The number that scripts know a key by, or 0, given its SDL_Scancode. Both name a position on the keyboard.
int scriptKeyOf(int sdlScancode);

} // namespace scurry
