// Fibres as numbered threads. A number lasts as long as its fibre, and is the same whenever a tick is run again.
#pragma once

#include "lang/vm/inspection.hpp"

#include <optional>

namespace scurry::debug {

// The bottom of the script stack. It stands for the game when no script is there.
constexpr int mainThread = 1;

struct Thread {
    int id = 0;
    std::string name;
};

struct FrameAddress {
    int thread = 0;
    int depth = 0; // 0 is the innermost.

    auto operator<=>(const FrameAddress&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

class Threads {
public:
    explicit Threads(Machine& machine) : machine(machine), inspector(machine) {}

    std::vector<Thread> list() const;
    int idOf(const Fibre& fibre) const;
    Fibre* find(int id) const;

    // The one that is running, or else the first that will.
    int foremost() const;

    // Innermost first.
    std::vector<Frame> frames(int id, std::size_t most) const;

    // The variables of a frame, which are none without an address. Throws std::runtime_error if it is gone.
    std::vector<Local> locals(std::optional<FrameAddress> address) const;

    // The Footing::height of a fibre that is not running instructions.
    int restingHeight(const Fibre& fibre) const;

private:
    Machine& machine;
    Inspector inspector;
};

} // namespace scurry::debug
