// Makes the audio device play what the world says should be heard. The world never hears back from it.
#pragma once

#include "runtime/world/audio/audio.hpp"

#include <functional>
#include <memory>
#include <string>

namespace scurry {

class Mixer {
public:
    // `warn` is told, once each, of files that cannot be decoded.
    explicit Mixer(std::function<void(const std::string&)> warn);
    ~Mixer();

    // Call after each tick. The first call opens the device, if the game has any audio. With no device it is silent.
    void follow(const World& world);

    // Holds everything where it is, until the next `follow`.
    void pause();

    // Call when the world has moved to another moment: sounds stop, and only those that loop there start again.
    void jump(const World& world);

private:
    class Device;

    std::function<void(const std::string&)> warn;
    std::unique_ptr<Device> device;
};

} // namespace scurry
