#include "runtime/app/window/captures/colour_table.hpp"

#include <array>
#include <cmath>
#include <unordered_map>

namespace scurry {
namespace {

constexpr int channelCount = 3;

struct Tally {
    Pixel colour = 0;
    int count = 0;
    int id = 0; // In order of appearance.
};

int channelOf(Pixel colour, int channel) {
    return static_cast<int>(colour >> (8 * channel) & 255);
}

// Colours that share an entry of the table.
struct Cluster {
    explicit Cluster(std::span<Tally> members) : members(members) {
        for (int channel = 0; channel < channelCount; ++channel) {
            double weight = 0;
            double sum = 0;
            double squares = 0;
            for (const Tally& tally : members) {
                const double value = channelOf(tally.colour, channel);
                weight += tally.count;
                sum += tally.count * value;
                squares += tally.count * value * value;
            }
            mean[channel] = sum / weight;
            if (const double spread = squares - sum * sum / weight; members.size() > 1 && spread > error) {
                error = spread;
                widest = channel;
            }
        }
    }

    Pixel colour() const {
        const auto rounded = [&](int channel) { return static_cast<int>(std::lround(mean[channel])); };
        return makePixel(rounded(2), rounded(1), rounded(0));
    }

    std::span<Tally> members;
    std::array<double, channelCount> mean{};
    double error = 0; // Squared, in the widest channel.
    int widest = 0;
};

// Splits the cluster with the most error at its mean, over and over.
std::vector<Cluster> clustersOf(std::span<Tally> tallies, int limit) {
    std::vector<Cluster> clusters;
    if (std::ssize(tallies) <= limit) {
        for (std::size_t i = 0; i < tallies.size(); ++i)
            clusters.emplace_back(tallies.subspan(i, 1));
        return clusters;
    }
    clusters.emplace_back(tallies);
    while (std::ssize(clusters) < limit) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        const std::span<Tally> all = worst.members;
        const auto isLow = [&](const Tally& tally) {
            return channelOf(tally.colour, worst.widest) <= worst.mean[worst.widest];
        };
        const std::size_t high = all.end() - std::partition(all.begin(), all.end(), isLow);
        if (high == 0 || high == all.size())
            break;
        worst = Cluster(all.first(all.size() - high));
        clusters.emplace_back(all.last(high));
    }
    return clusters;
}

} // namespace

IndexedColours indexColours(std::span<const Pixel> pixels, int limit) {
    std::vector<Tally> tallies;
    std::unordered_map<Pixel, int> idOfColour;
    std::vector<int> ids(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i > 0 && pixels[i] == pixels[i - 1]) {
            ids[i] = ids[i - 1];
        } else {
            const auto [entry, isNew] = idOfColour.try_emplace(pixels[i], static_cast<int>(tallies.size()));
            if (isNew)
                tallies.push_back({.colour = pixels[i], .id = entry->second});
            ids[i] = entry->second;
        }
        ++tallies[ids[i]].count;
    }

    IndexedColours result{.indices = std::vector<std::uint8_t>(pixels.size())};
    std::vector<std::uint8_t> indexOfId(tallies.size());
    for (const Cluster& cluster : clustersOf(tallies, limit)) {
        for (const Tally& tally : cluster.members)
            indexOfId[tally.id] = static_cast<std::uint8_t>(result.table.size());
        result.table.push_back(cluster.colour());
    }
    std::ranges::transform(ids, result.indices.begin(), [&](int id) { return indexOfId[id]; });
    return result;
}

} // namespace scurry
