// The window, the devices and the sound, and what is on show.
#pragma once

#include "runtime/app/window/cover.hpp"
#include "runtime/platform/devices.hpp"
#include "runtime/platform/mixer.hpp"
#include "runtime/platform/window.hpp"

namespace scurry {

struct Stage {
    Stage(const World& world, int scale, bool vsync);

    // To show a frame: clear the cover, draw on it, and present.
    void clearCover() { cover.begin(window.pixelSize(), frame.size()); }
    void present() { window.show(frame, 1, cover.drawn()); }

    Canvas frame; // The game alone.
    Cover cover;
    Window window;
    Devices devices{window};
    Mixer mixer;
};

} // namespace scurry
