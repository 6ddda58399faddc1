#include "runtime/game/outside.hpp"

namespace scurry {
namespace {

Outside::Bytes share(std::optional<std::string> bytes) {
    return bytes ? std::make_shared<const std::string>(std::move(*bytes)) : nullptr;
}

bool same(const Outside::Bytes& one, const Outside::Bytes& other) {
    return one == other || (one && other && *one == *other);
}

Value wrapped(ClockReading reading, std::uint32_t bits) {
    const auto value = static_cast<Value>(bits);
    if (reading == ClockReading::Second || reading == ClockReading::Minute)
        return floorModulo(value, 60);
    if (reading == ClockReading::Seed)
        return std::max(value & std::numeric_limits<Value>::max(), 1);
    return reading == ClockReading::Hour ? floorModulo(value, 24) : value;
}

} // namespace

void Outside::beginTick(Access allowed, const Answers& recorded) {
    inUse = inTick = true;
    access = allowed;
    if (!given.clock.empty())
        dials = {};
    given.clock.clear();
    recordedClock = recorded.clock;
    given.slots = recorded.slots;
    for (const SlotAnswer& answer : recorded.slots)
        if (answer.kind == SlotAnswer::Kind::Holds || answer.kind == SlotAnswer::Kind::Empty)
            seen.slots[answer.slot] = answer.kind == SlotAnswer::Kind::Holds ? share(answer.text) : nullptr;
    if (access != Access::Real)
        shifts = {};
}

void Outside::endTick() {
    inTick = false;
    access = Access::Real;
}

Answers Outside::answersWithUnused() const {
    Answers all = given;
    std::ranges::copy_if(recordedClock, std::back_inserter(all.clock),
                         [](const ClockAnswer& answer) { return answer.times > 0; });
    return all;
}

void Outside::rewind(const View& earlier) {
    seen = earlier;
    shifts = {};
}

void Outside::advance(int microseconds) {
    clock->advance(microseconds);
    seen.clock.advance(microseconds);
}

Value Outside::read(ClockReading reading) {
    if (!inTick)
        return clock->read(reading);
    std::uint32_t& lead = seen.clockLead[static_cast<int>(reading)];
    const auto simulated = static_cast<std::uint32_t>(seen.clock.read(reading));
    Value value = wrapped(reading, simulated + lead);
    if (const std::optional<Value> recorded = takeRecorded(reading))
        value = *recorded;
    else if (access == Access::Real)
        value = readRealClock(reading, value);
    lead = static_cast<std::uint32_t>(value) - simulated;

    Dial& dial = dials[static_cast<int>(reading)];
    if (dial.valuesGiven > 0 && given.clock[dial.lastGiven].value == value) {
        ++given.clock[dial.lastGiven].times;
    } else {
        ++dial.valuesGiven;
        dial.lastGiven = given.clock.size();
        given.clock.push_back({reading, value});
    }
    return value;
}

std::optional<Value> Outside::takeRecorded(ClockReading reading) {
    for (std::size_t& next = dials[static_cast<int>(reading)].nextRecorded; next < recordedClock.size(); ++next)
        if (ClockAnswer& answer = recordedClock[next]; answer.reading == reading && answer.times > 0) {
            --answer.times;
            return answer.value;
        }
    return std::nullopt;
}

Value Outside::readRealClock(ClockReading reading, Value expected) {
    const auto real = static_cast<std::uint32_t>(clock->read(reading));
    const bool isFine = reading == ClockReading::Microseconds;
    if (!isFine && reading != ClockReading::Milliseconds)
        return static_cast<Value>(real);
    std::optional<std::uint32_t>& shift = shifts[isFine ? 1 : 0];
    shift = shift.value_or(static_cast<std::uint32_t>(expected) - real);
    const std::uint32_t now = real + *shift;

    // A loop that watches the microseconds would record megabytes a second, so they turn coarse for it.
    constexpr int mostFineValues = 200;
    constexpr std::uint32_t coarseStep = 1000;
    if (const Dial& dial = dials[static_cast<int>(reading)]; isFine && dial.valuesGiven >= mostFineValues)
        if (const Value last = given.clock[dial.lastGiven].value; now - static_cast<std::uint32_t>(last) < coarseStep)
            return last;
    return static_cast<Value>(now);
}

// A slot that fails once fails for the rest of the tick, and whenever that tick is played again.
void Outside::attempt(int slot, SlotAnswer::Kind failure, const std::function<void()>& action) {
    for (const SlotAnswer& answer : given.slots)
        if (inTick && answer.slot == slot && answer.kind == failure)
            throw std::runtime_error(answer.text);
    try {
        action();
    } catch (const std::runtime_error& reason) {
        if (inTick)
            given.slots.push_back({slot, failure, reason.what()});
        throw;
    }
}

// What the store holds counts only if something else has put it there. This run may have written it in a future that
// was rewound.
Outside::Bytes Outside::readStore(int slot) {
    const Bytes bytes = share(store->read(slot));
    StoredSlot& history = stored.try_emplace(slot, StoredSlot{bytes, bytes}).first->second;
    if (!same(history.latest, bytes))
        return history.latest = bytes;
    const auto used = seen.slots.find(slot);
    return used == seen.slots.end() ? history.original : used->second;
}

std::optional<std::string> Outside::read(int slot) {
    if (!inUse)
        return store->read(slot);
    const auto used = seen.slots.find(slot);
    const Bytes expected = used == seen.slots.end() ? nullptr : used->second;
    Bytes bytes = expected;
    attempt(slot, SlotAnswer::Kind::Unreadable, [&] {
        if (access == Access::Real || (access == Access::ReadOnly && used == seen.slots.end()))
            bytes = readStore(slot);
    });
    if (inTick) {
        if (!same(bytes, expected))
            given.slots.push_back(
                {slot, bytes ? SlotAnswer::Kind::Holds : SlotAnswer::Kind::Empty, bytes ? *bytes : ""});
        seen.slots[slot] = bytes;
    }
    return bytes ? std::optional(*bytes) : std::nullopt;
}

void Outside::write(int slot, const std::string& bytes) {
    inUse ? replace(slot, share(bytes)) : store->write(slot, bytes);
}

void Outside::erase(int slot) {
    inUse ? replace(slot, nullptr) : store->erase(slot);
}

void Outside::replace(int slot, const Bytes& bytes) {
    attempt(slot, SlotAnswer::Kind::Unwritable, [&] {
        if (access != Access::Real)
            return;
        try {
            if (!stored.contains(slot))
                readStore(slot);
        } catch (const std::runtime_error&) {
            // A file that cannot be read can still be replaced. A rewind then finds the slot empty.
            stored[slot] = {};
        }
        bytes ? store->write(slot, *bytes) : store->erase(slot);
        stored[slot].latest = bytes;
    });
    seen.slots[slot] = bytes;
}

} // namespace scurry
