#include "runtime/world/input/sample.hpp"

#include "runtime/world/catalog.hpp"
#include "runtime/world/input/controls.hpp"

namespace scurry {
namespace {

int checkedSlot(int scancode, int player) {
    if (scancode < key::First || scancode == 0 || scancode > key::Last)
        throw RuleError("there is no key " + std::to_string(scancode));
    if (player < 1 || player > playerCount)
        throw RuleError("there is no player " + std::to_string(player));
    if (scancode == key::Any)
        return key::Space;
    if (scancode == key::FilteredAlt)
        return key::Alt;
    return scancode < 0 ? bindingsOf(scancode).front() : slotOf(scancode, player);
}

std::uint8_t bitOf(MouseButton button) {
    return static_cast<std::uint8_t>(1 << static_cast<int>(button));
}

} // namespace

void InputSample::hold(int scancode, int player) {
    const int slot = checkedSlot(scancode, player);
    if (!held.has(slot))
        struck.add(slot);
    held.add(slot);
}

void InputSample::release(int scancode, int player) {
    held.remove(checkedSlot(scancode, player));
}

void InputSample::holdOnly(std::span<const int> scancodes) {
    KeySet wanted;
    for (const int scancode : scancodes) {
        hold(scancode);
        wanted.add(checkedSlot(scancode, 1));
    }
    held = wanted;
}

void InputSample::hold(MouseButton button) {
    mouseStruck |= bitOf(button) & ~mouseHeld;
    mouseHeld |= bitOf(button);
}

void InputSample::release(MouseButton button) {
    mouseHeld &= ~bitOf(button);
}

void InputSample::forgetEvents() {
    struck = {};
    interrupted = false;
    typed.clear();
    mouseStruck = 0;
    wheel = 0;
}

} // namespace scurry
