// How samples become the three bits of each key.
#include "runtime/world/input/controls.hpp"
#include "runtime/world/input/input.hpp"

#include <limits>

namespace scurry {
namespace {

constexpr std::int64_t repeatDelay = 500'000;
constexpr std::int64_t repeatInterval = 55'000;
constexpr int halfTravel = axis::limit / 2;

bool isLock(int slot) {
    return slot == key::CapsLock || slot == key::NumLock || slot == key::ScrollLock;
}

bool isRawAlt(int slot) {
    return slot == key::Alt || slot == key::LeftAlt || slot == key::RightAlt;
}

// These give no presses while Alt is held, because window managers take them as shortcuts.
constexpr int mutedByAlt[] = {key::Ctrl, key::LeftCtrl, key::RightCtrl, key::Enter, key::NumpadEnter, key::AnyEnter};

int scancodeOf(int slot) {
    return slot < key::PadA ? slot : key::PadA + (slot - key::PadA) % padButtonCount;
}

// 0 for the keyboard, or the player whose pad it is.
int deviceOf(int slot) {
    return slot < key::PadA ? 0 : 1 + (slot - key::PadA) / padButtonCount;
}

bool isArrow(int slot) {
    const int code = scancodeOf(slot);
    return code == key::Up || code == key::Down || code == key::Left || code == key::Right ||
           (code >= key::PadLeft && code <= key::RightStickDown);
}

// The keypad is laid out like the keys from Home to Delete, which it stands in for while Num Lock is off.
int keypadTwin(int scancode) {
    const bool navigates = scancode >= key::Home && scancode <= key::Delete && keyCharacter(scancode, false) == 0;
    return navigates ? scancode - key::Home + key::Numpad7 : 0;
}

// The key that old games could not tell from this one, or 0.
int formerTwin(int scancode) {
    constexpr std::pair<int, int> pairs[] = {
        {key::Slash, key::NumpadSlash}, {key::Enter, key::NumpadEnter}, {key::NumLock, key::Pause}};
    for (const auto& [one, other] : pairs)
        if (scancode == one || scancode == other)
            return one + other - scancode;
    const int navigation = scancode - key::Numpad7 + key::Home;
    return keypadTwin(navigation) != 0 ? navigation : keypadTwin(scancode);
}

void addEitherSide(KeySet& keys) {
    constexpr std::array<int, 3> pairs[] = {{key::Shift, key::LeftShift, key::RightShift},
                                            {key::Ctrl, key::LeftCtrl, key::RightCtrl},
                                            {key::Alt, key::LeftAlt, key::RightAlt},
                                            {key::Meta, key::LeftMeta, key::RightMeta},
                                            {key::AnyEnter, key::Enter, key::NumpadEnter}};
    for (const auto [either, one, other] : pairs)
        if (keys.has(one) || keys.has(other))
            keys.add(either);
}

// Outside a round dead zone, a stick presses each direction that it is within 60 degrees of.
void addStick(KeySet& keys, int x, int y, int leftSlot) {
    const int lengthSquared = x * x + y * y;
    if (lengthSquared < halfTravel * halfTravel)
        return;
    if (4 * x * x > lengthSquared)
        keys.add(leftSlot + (x < 0 ? 0 : 1));
    if (4 * y * y > lengthSquared)
        keys.add(leftSlot + (y < 0 ? 2 : 3));
}

KeySet pressedByAxes(const InputSample& sample, const Preferences& preferences) {
    KeySet keys;
    for (int player = 1; player <= playerCount; ++player) {
        const auto& [connected, axes] = sample.pads[player - 1];
        if (!connected)
            continue;
        if (!preferences[Preference::NoStickAsDirections])
            addStick(keys, axes[axis::X], axes[axis::Y], slotOf(key::PadLeft, player));
        addStick(keys, axes[axis::RightX], axes[axis::RightY], slotOf(key::RightStickLeft, player));
        if (axes[axis::L2] > halfTravel)
            keys.add(slotOf(key::PadL2, player));
        if (axes[axis::R2] > halfTravel)
            keys.add(slotOf(key::PadR2, player));
    }
    return keys;
}

} // namespace

void Keys::update(const InputSample& sample, const Session& session) {
    now += tickLength;
    tickLength = session.tickMicroseconds;
    const KeySet tilted = pressedByAxes(sample, session.preferences);
    KeySet held = sample.held | tilted;
    KeySet struck = sample.struck;
    if (active.empty() && held.empty() && struck.empty())
        return;

    padAsKeys = !session.preferences[Preference::NoGamepadAsKeys];
    keypadMerged = !session.preferences[Preference::ExtendedScancodes];
    fixedPriority = session.preferences[Preference::FixedDirectionPriority];
    useRepeats = !session.preferences[Preference::NoUseKeyRepeat];

    tilted.forEach([&](int slot) {
        if ((states[slot] & KeyState::Down) == 0)
            struck.add(slot);
    });
    addEitherSide(held);
    addEitherSide(struck);
    filterAlt(held, struck, sample.interrupted);
    keypadNavigates = sample.numLock == held.has(key::Shift);

    (held | struck).forEach([&](int slot) {
        if (struck.has(slot) || (states[slot] & KeyState::Down) == 0)
            downSince[slot] = now;
    });
    active.forEach([&](int slot) { states[slot] = 0; });
    held.forEach([&](int slot) { states[slot] = KeyState::Down; });
    struck.forEach([&](int slot) { states[slot] |= KeyState::Pressed | KeyState::Fresh; });
    active = held | struck;
    addRepeats();
}

// Filtered Alt counts as pressed when Alt is let go, unless that was part of a shortcut such as Alt+Tab.
void Keys::filterAlt(KeySet& held, KeySet& struck, bool interrupted) {
    altPending = (altPending || struck.has(key::Alt)) && !interrupted;
    if (held.has(key::Alt) || altPending) {
        if (struck.has(key::AnyEnter))
            altPending = false;
        for (const int muted : mutedByAlt)
            struck.remove(muted);
    }
    if (held.has(key::Alt)) {
        held.add(key::FilteredAlt);
    } else if (altPending) {
        struck.add(key::FilteredAlt);
        altPending = false;
    }
}

void Keys::addRepeats() {
    // A device's arrows repeat together, so that a held diagonal moves a cursor diagonally.
    std::array<std::int64_t, playerCount + 1> arrowsSince{};
    arrowsSince.fill(now);
    active.forEach([&](int slot) {
        if (isArrow(slot))
            arrowsSince[deviceOf(slot)] = std::min(arrowsSince[deviceOf(slot)], downSince[slot]);
    });

    active.forEach([&](int slot) {
        const std::int64_t overdue =
            now - (isArrow(slot) ? arrowsSince[deviceOf(slot)] : downSince[slot]) - repeatDelay;
        if (overdue >= 0 && overdue % repeatInterval < tickLength && !isLock(slot) && slot != key::FilteredAlt)
            states[slot] |= KeyState::Pressed;
    });
    if (active.has(key::Alt))
        for (const int muted : mutedByAlt)
            states[muted] &= KeyState::Down;
}

void Keys::forEachSlot(int scancode, int player, bool forScripts, auto visit) const {
    const auto visitButton = [&](int code) {
        if (code >= key::PadA) {
            for (int owner = 1; owner <= playerCount; ++owner)
                if (player == 0 || player == owner)
                    visit(slotOf(code, owner));
        } else if (code > 0 && player <= 1) {
            visit(code);
            if (const int twin = keypadNavigates ? keypadTwin(code) : 0)
                visit(twin);
        }
    };

    if (scancode == key::Any) {
        active.forEach([&](int slot) {
            if (!isLock(slot) && (player == 0 || player == std::max(deviceOf(slot), 1)))
                visit(slot);
        });
    } else if (scancode < 0) {
        for (const int bound : bindingsOf(scancode))
            visitButton(bound);
    } else if (scancode <= key::Last) {
        visitButton(scancode);
        if (forScripts && keypadMerged)
            visitButton(formerTwin(scancode));
        if (forScripts && padAsKeys)
            for (const int bound : bindingsOf(controlPosingAs(scancode)))
                if (bound >= key::PadA)
                    visitButton(bound);
    }
}

KeyState Keys::combined(int scancode, int player, bool forScripts) const {
    KeyState result;
    if (!active.empty())
        forEachSlot(scancode, player, forScripts, [&](int slot) { result.bits |= states[slot]; });
    return result;
}

KeyState Keys::state(int scancode, int player) const {
    return combined(scancode, player, false);
}

KeyState Keys::stateForScripts(int scancode, int player) const {
    return combined(scancode, player, true);
}

int Keys::millisecondsHeld(int scancode, int player) const {
    std::int64_t longest = 0;
    forEachSlot(scancode, player, true, [&](int slot) {
        if ((states[slot] & KeyState::Down) != 0)
            longest = std::max(longest, now + tickLength - downSince[slot]);
    });
    return static_cast<int>(std::min<std::int64_t>(longest / 1000, std::numeric_limits<int>::max()));
}

int Keys::firstWith(std::uint8_t bits) const {
    int first = 0;
    active.forEach([&](int slot) {
        if ((states[slot] & bits) != 0 && !isLock(slot) && !isRawAlt(slot) && (first == 0 || scancodeOf(slot) < first))
            first = scancodeOf(slot);
    });
    return first;
}

std::optional<Direction> Keys::newestDirection() const {
    if (active.empty())
        return std::nullopt;

    // Ties go to the first of these.
    constexpr std::pair<int, Direction> controls[] = {{key::GoUp, Direction::Up},
                                                      {key::GoDown, Direction::Down},
                                                      {key::GoLeft, Direction::Left},
                                                      {key::GoRight, Direction::Right}};
    std::optional<Direction> newest;
    std::int64_t newestSince = -1;
    for (const auto& control : controls)
        forEachSlot(control.first, 0, false, [&](int slot) {
            if (states[slot] != 0 && downSince[slot] > newestSince && !(newest && fixedPriority)) {
                newest = control.second;
                newestSince = downSince[slot];
            }
        });
    return newest;
}

void Keys::consume(int scancode) {
    forEachSlot(scancode, 0, false, [&](int slot) {
        states[slot] &= KeyState::Down;
        downSince[slot] = now;
    });
}

} // namespace scurry
