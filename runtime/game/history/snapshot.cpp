#include "runtime/game/history/snapshot.hpp"

#include "lang/vm/inspection.hpp"
#include "runtime/game/history/sizes.hpp"

#include <cstring>

namespace scurry {
namespace {

constexpr std::size_t pageLength = 1024;
constexpr Value registersKey = 0;

std::span<const Value> pageOf(const Array& values, std::size_t index) {
    return std::span(values).subspan(index * pageLength, std::min(pageLength, values.size() - index * pageLength));
}

Array* findArray(Machine& machine, Value key) {
    return key == registersKey ? &Inspector(machine).registers() : machine.arrays.find(key);
}

// Takes a machine's long arrays out of it for a while.
class SetAside {
public:
    SetAside(Machine& machine, const auto& keyed) : machine(machine) {
        for (const auto& [key, unused] : keyed)
            if (Array* array = findArray(machine, key))
                arrays.emplace_back(key, Array()).second.swap(*array);
    }

    ~SetAside() {
        for (auto& [key, values] : arrays)
            if (Array* array = findArray(machine, key))
                array->swap(values);
    }

    SetAside(const SetAside&) = delete;
    SetAside& operator=(const SetAside&) = delete;

private:
    Machine& machine;
    std::vector<std::pair<Value, Array>> arrays;
};

} // namespace

struct Snapshot::Page {
    Page(std::span<const Value> source, std::size_t& total) : total(total) {
        std::ranges::copy(source, values.begin());
        total += sizeof(Page);
    }
    ~Page() { total -= sizeof(Page); }

    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    std::array<Value, pageLength> values{};
    std::size_t& total;
};

Snapshot::Snapshot(Player& player, const Snapshot* similar) : standing(player.standing()) {
    Machine& machine = player.state.machine;
    findPages(registersKey, Inspector(machine).registers(), similar);
    for (const Arrays::Entry& entry : machine.arrays.table())
        if (entry.values.size() >= pageLength)
            findPages(entry.handle, entry.values, similar);

    const SetAside longArrays(machine, paged);
    ownBytes += sizeof(Snapshot) + bytesOf(machine) +
                bytesOf(player.state.world, [&](const void* cells, auto bytes) { shared.push_back({cells, bytes}); });
    for (const auto& [slot, bytes] : standing.outside.slots)
        shared.push_back({bytes.get(), bytes ? bytes->size() : 0});

    const Assets& assets = *player.game->assets;
    const bool hasSameAssets = similar && similar->edition[0].address == &assets;
    edition = {Shared{&assets, hasSameAssets ? similar->edition[0].bytes : bytesOf(assets)},
               Shared{&machine.program(), bytesOf(machine.program())}};
}

void Snapshot::findPages(Value key, const Array& values, const Snapshot* similar) {
    static constexpr std::array<Value, pageLength> zeros{};
    const Paged* other = similar && similar->paged.contains(key) ? &similar->paged.at(key) : nullptr;
    Paged& own = paged[key];
    own.length = values.size();
    own.pages.resize((values.size() + pageLength - 1) / pageLength);
    for (std::size_t index = 0; index < own.pages.size(); ++index) {
        const std::span page = pageOf(values, index);
        const auto matches = [&](const auto& known) {
            return std::memcmp(page.data(), known.data(), page.size_bytes()) == 0;
        };
        if (other && index < other->pages.size() && other->pages[index] && matches(other->pages[index]->values))
            own.pages[index] = other->pages[index];
        else if (!matches(zeros))
            own.unfilled.push_back(index);
    }
    ownBytes += sizeof(Paged) + own.pages.size() * sizeof(own.pages[0]);
    bytesOfNewPages += own.unfilled.size() * sizeof(Page);
}

void Snapshot::fill(Player& player, std::size_t& pageBytes) {
    for (auto& [key, own] : paged)
        for (const std::size_t index : std::exchange(own.unfilled, {}))
            own.pages[index] = std::make_shared<Page>(pageOf(*findArray(player.state.machine, key), index), pageBytes);
    const SetAside longArrays(player.state.machine, paged);
    rest = player.state;
}

void Snapshot::restore(Player& player) const {
    {
        // Their memory is used again, which is much quicker than getting more.
        const SetAside longArrays(player.state.machine, paged);
        player.state = *rest;
    }
    for (const auto& [key, own] : paged) {
        Array& values = *findArray(player.state.machine, key);
        values.resize(own.length);
        for (std::size_t index = 0; index < own.pages.size(); ++index) {
            Value* start = &values[index * pageLength];
            if (const std::size_t length = pageOf(values, index).size(); own.pages[index])
                std::copy_n(own.pages[index]->values.begin(), length, start);
            else
                std::memset(start, 0, length * sizeof(Value));
        }
    }
    player.restore(standing);
}

} // namespace scurry
