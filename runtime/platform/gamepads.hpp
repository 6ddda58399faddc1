// Gamepads, which may come and go. Each takes the lowest player number that is free, and keeps it until unplugged.
#pragma once

#include "runtime/platform/sdl.hpp"
#include "runtime/world/input/sample.hpp"

union SDL_Event;

namespace scurry {

class Gamepads {
public:
    Gamepads();
    ~Gamepads();

    // Ignores events that are not a gamepad's. Pads that are there from the start arrive as events too.
    void handle(const SDL_Event& event, InputSample& sample);

private:
    static constexpr std::int32_t vacant = -1;

    void seatWaitingPads(InputSample& sample);
    void unseat(int player, InputSample& sample);
    int playerOf(std::int32_t instance) const;

    Subsystem subsystem;
    std::array<std::int32_t, playerCount> instances{}; // SDL's number for each player's pad.
};

} // namespace scurry
