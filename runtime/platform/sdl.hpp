// Ownership of SDL's things, without SDL's headers.
#pragma once

#include <cstdint>
#include <memory>

namespace scurry {

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

// Keeps a part of SDL, such as SDL_INIT_VIDEO, running for as long as it lives, if it starts at all.
class Subsystem {
public:
    explicit Subsystem(std::uint32_t flag);
    ~Subsystem();

    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool running() const { return started; }

private:
    std::uint32_t flag;
    bool started = false;
};

} // namespace scurry
