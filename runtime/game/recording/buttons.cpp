#include "runtime/game/recording/buttons.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/standard.hpp"
#include "runtime/game/recording/words.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::array<std::string_view, mouseButtonCount> mouseNames{"mouse:left", "mouse:right", "mouse:middle",
                                                                    "mouse:back", "mouse:forward"};

std::optional<KeySet> keyNamed(std::string name) {
    if (constexpr std::string_view raw = "code:"; name.starts_with(raw)) {
        const std::optional<int> slot = wholeNumber<int>(std::string_view(name).substr(raw.size()));
        if (!slot || *slot < 1 || *slot >= slotCount)
            return std::nullopt;
        KeySet keys;
        keys.add(*slot);
        return keys;
    }
    int player = 1;
    if (name.starts_with("joy") && name.find(':') == 4 && name[3] >= '1' && name[3] < '1' + playerCount) {
        player = name[3] - '0';
        name.erase(3, 1);
    }
    const bool isComplete = name.starts_with("key:") || name.starts_with("joy:") || name.ends_with("key");
    const std::optional<int> code = standardConstant(isComplete ? name : "key:" + name);
    if (!code || *code == key::Any || keyName(*code).empty())
        return std::nullopt;
    InputSample sample;
    sample.hold(*code, player);
    return sample.held;
}

std::array<std::string, slotCount> nameSlots() {
    std::array<std::string, slotCount> names;
    const auto offer = [&](const std::string& name) {
        if (const std::optional<KeySet> keys = keyNamed(name))
            keys->forEach([&](int slot) { names[slot] = names[slot].empty() ? name : names[slot]; });
    };
    // A key's label is the plainest of its names, where it is one.
    for (int scancode = 1; scancode < key::PadA; ++scancode)
        offer(nameKey(keyName(scancode)));
    for (const StandardConstant& constant : standardConstants()) {
        if (constant.name.starts_with("key:"))
            offer(nameKey(constant.name.substr(4)));
        if (constant.name.starts_with("joy:") && !constant.name.starts_with("joy:button"))
            for (const std::string_view pad : {"joy:", "joy2:", "joy3:", "joy4:"})
                offer(std::string(pad) + nameKey(constant.name.substr(4)));
    }
    return names;
}

} // namespace

bool Buttons::add(std::string_view name) {
    const std::string plain = nameKey(name);
    if (const auto* found = std::ranges::find(mouseNames, plain); found != mouseNames.end()) {
        mouse |= 1 << (found - mouseNames.begin());
        return true;
    }
    const std::optional<KeySet> named = keyNamed(plain);
    keys = keys | named.value_or(KeySet());
    return named.has_value();
}

std::string Buttons::names() const {
    static const std::array<std::string, slotCount> slotNames = nameSlots();
    std::string text;
    keys.forEach(
        [&](int slot) { text += slotNames[slot].empty() ? fmt::format(" code:{}", slot) : ' ' + slotNames[slot]; });
    for (int button = 0; button < mouseButtonCount; ++button)
        if ((mouse >> button & 1) != 0)
            text += fmt::format(" {}", mouseNames[button]);
    return text;
}

Buttons Buttons::without(const Buttons& others) const {
    Buttons rest{keys, static_cast<std::uint8_t>(mouse & ~others.mouse)};
    others.keys.forEach([&](int slot) { rest.keys.remove(slot); });
    return rest;
}

void Buttons::holdIn(InputSample& sample) const {
    sample.held = sample.held | keys;
    sample.mouseHeld |= mouse;
}

void Buttons::strikeIn(InputSample& sample) const {
    sample.struck = sample.struck | keys;
    sample.mouseStruck |= mouse;
}

} // namespace scurry
