#include "runtime/world/walkers/caterpillar.hpp"

#include "runtime/world/walkers/movement.hpp"

namespace scurry {

namespace {

// Draws a straight trail from each hero to the next. One that is far away will jump to the hero in front.
void layTrail(Party& party, const Map& map, int gap) {
    party.trail.clear();
    for (int rank = 1; rank < Party::ranks; ++rank) {
        const Walker& front = party.walkers[rank - 1];
        const Point behind = party.walkers[rank].position;
        const Point offset =
            touching(map, front.position, behind) ? pixelsBetween(map, front.position, behind) : Point{};
        for (int tick = 1; tick <= gap; ++tick)
            party.trail.push_back(
                {map.wrapPixel(front.position + Point{offset.x * tick / gap, offset.y * tick / gap}), front.facing});
    }
}

} // namespace

void followLeader(Party& party, const Map& map, int speed) {
    const int gap = (std::max(map.tileSize.width, map.tileSize.height) + speed - 1) / speed;
    if (std::ssize(party.trail) != (Party::ranks - 1) * gap)
        layTrail(party, map, gap);

    // Scripts may have moved the followers, so the trail takes their word for where they are.
    std::shift_right(party.trail.begin(), party.trail.end(), 1);
    for (int rank = 0; rank < Party::ranks - 1; ++rank)
        party.trail[rank * gap] = {party.walkers[rank].position, party.walkers[rank].facing};
    for (int rank = 1; rank < Party::ranks; ++rank) {
        const Footprint& footprint = party.trail[rank * gap - 1];
        party.walkers[rank].position = footprint.position;
        party.walkers[rank].facing = footprint.facing;
    }
}

void stackFollowersOnLeader(Party& party) {
    party.trail.clear();
    for (int rank = 1; rank < Party::ranks; ++rank) {
        party.walkers[rank].position = party.leader().position;
        party.walkers[rank].facing = party.leader().facing;
        party.walkers[rank].z = 0;
    }
}

} // namespace scurry
