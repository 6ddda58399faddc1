// A player's state between two ticks, kept in little memory.
#pragma once

#include "runtime/game/player.hpp"

namespace scurry {

// The globals and the long arrays are cut into pages, and a page that is all zeros or the same as in another snapshot
// takes no room. It is made in two steps, so that room can be found for it first.
class Snapshot {
public:
    // Memory that several snapshots may refer to.
    struct Shared {
        const void* address = nullptr;
        std::size_t bytes = 0;
    };

    // Measures the state, and finds the pages that `similar` has already.
    Snapshot(Player& player, const Snapshot* similar);

    // Copies the state, which must not have changed. `pageBytes` counts the new pages for as long as they exist.
    void fill(Player& player, std::size_t& pageBytes);

    void restore(Player& player) const;

    // These are estimates.
    std::size_t ownBytes = 0;
    std::size_t bytesOfNewPages = 0;
    std::vector<Shared> shared;      // Edited parts of maps, and saves.
    std::array<Shared, 2> edition{}; // The assets and the program.

private:
    struct Page;

    struct Paged {
        std::size_t length = 0;
        std::vector<std::shared_ptr<const Page>> pages; // Null for zeros.
        std::vector<std::size_t> unfilled;
    };

    void findPages(Value key, const Array& values, const Snapshot* similar);

    Player::Standing standing;
    std::optional<State> rest;
    std::map<Value, Paged> paged; // By the array's handle, or 0 for the registers.
};

} // namespace scurry
