#include "runtime/game/history/history.hpp"

namespace scurry {
namespace {

using namespace std::chrono_literals;

// A seek runs at most this much again, unless keyframes are too slow to take or too large to keep.
constexpr std::int64_t mostTicksBetween = 60;
constexpr auto mostWorkBetween = 3ms;

constexpr auto allowancePerTick = 400us; // For taking keyframes.
constexpr std::size_t mostKeyframes = 200;

} // namespace

void History::offer(Player& player, Moment moment, const Journal::Mark& mark) {
    const Keyframe* last = find(moment.tick);
    // Where keyframes have been thinned out, only slow ticks are worth another.
    const bool isDue = !last || spent >= mostWorkBetween || moment.tick - keyframes.rbegin()->first >= mostTicksBetween;
    if (last && last->tick == moment.tick) {
        ticksRun = 0;
        spent = {};
    } else if (isDue && ticksRun * allowancePerTick >= lastCost) {
        take(player, moment, mark, false);
    }
    ++ticksRun;
}

void History::noteChange(Player& player, Moment moment, const Journal::Mark& mark) {
    dropAfter(moment.tick - 1);
    take(player, moment, mark, true);
}

void History::take(Player& player, Moment moment, const Journal::Mark& mark, bool followsChange) {
    const auto start = std::chrono::steady_clock::now();
    const Keyframe* last = find(moment.tick);
    Keyframe added{moment, mark, followsChange, Snapshot(player, last ? &last->snapshot : nullptr)};
    added.mark.playhead.record.answers = {};
    added.mark.playhead.quietUntil = 0;
    while (keyframes.size() > 1 && std::next(keyframes.begin())->second.time + span <= moment.time)
        keyframes.erase(keyframes.begin());
    if (makeRoom(added)) {
        added.snapshot.fill(player, pageBytes);
        keyframes.emplace(moment.tick, std::move(added));
    }
    ticksRun = 0;
    spent = {};
    // A stall of the computer must not put off the next keyframe for long.
    lastCost = std::min(std::chrono::steady_clock::now() - start, 2 * lastCost + 10ms);
}

bool History::makeRoom(const Keyframe& added) {
    if (keyframes.size() >= mostKeyframes)
        thin(added);
    const Snapshot& snapshot = added.snapshot;
    while (bytesWith(snapshot) + snapshot.ownBytes + snapshot.bytesOfNewPages > mostBytes) {
        if (thin(added))
            continue;
        // The oldest ticks are given up only for a keyframe that cannot be done without.
        const Keyframe* last = find(added.tick);
        if (!last || !(added.followsChange || added.time - last->time >= span))
            return false;
        keyframes.erase(keyframes.begin());
    }
    return true;
}

// Drops the keyframe that is missed least, which leaves them closest together near the one that is being added.
bool History::thin(const Keyframe& added) {
    constexpr double nearby = 300; // In ticks.
    std::optional<std::int64_t> chosen;
    double leastLoss = std::numeric_limits<double>::max();
    for (auto at = keyframes.begin(); at != keyframes.end(); ++at) {
        if (at == keyframes.begin() || at->second.followsChange)
            continue;
        const auto next = std::next(at);
        const Moment& before = std::prev(at)->second;
        const Moment& after = next == keyframes.end() ? added : next->second;
        const double loss = static_cast<double>(std::max(after.tick, at->first) - before.tick) /
                            (static_cast<double>(std::abs(added.tick - at->first)) + nearby);
        if (after.time - before.time <= span && loss < leastLoss) {
            leastLoss = loss;
            chosen = at->first;
        }
    }
    return chosen && keyframes.erase(*chosen) > 0;
}

std::size_t History::bytesWith(const Snapshot& newest) const {
    std::set<const void*> seen;
    const auto countOnce = [&](const auto& parts) {
        std::size_t bytes = 0;
        for (const Snapshot::Shared& part : parts)
            bytes += seen.insert(part.address).second ? part.bytes : 0;
        return bytes;
    };
    const std::size_t inPlay = countOnce(newest.edition);
    std::size_t bytes = pageBytes + countOnce(newest.shared);
    std::size_t olderEditions = 0;
    for (const auto& [tick, keyframe] : keyframes) {
        bytes += keyframe.snapshot.ownBytes + countOnce(keyframe.snapshot.shared);
        olderEditions += countOnce(keyframe.snapshot.edition);
    }
    // One older edition is not counted, or a large game could never be rewound past a reload.
    return bytes + olderEditions - std::min(olderEditions, inPlay);
}

const History::Keyframe* History::find(std::int64_t tick) const {
    const auto after = keyframes.upper_bound(tick);
    return after == keyframes.begin() ? nullptr : &std::prev(after)->second;
}

std::optional<std::int64_t> History::earliest() const {
    return keyframes.empty() ? std::nullopt : std::optional(keyframes.begin()->first);
}

void History::clear() {
    keyframes.clear();
    lastCost = {};
}

void History::dropAfter(std::int64_t tick) {
    keyframes.erase(keyframes.upper_bound(tick), keyframes.end());
}

} // namespace scurry
