#include "runtime/game/recording/buttons.hpp"
#include "runtime/game/recording/lines.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

std::string buttonLines(std::int64_t tick, const Buttons& before, const Buttons& held, const Buttons& struck) {
    const Buttons added = held.without(before);
    std::string text;
    if (const Buttons unstruck = added.without(struck); !unstruck.empty())
        text += fmt::format("{} already{}\n", tick, unstruck.names());
    if (held != before)
        text += fmt::format("{}{}\n", tick, held.names());
    if (const Buttons tapped = struck.without(added); !tapped.empty())
        text += fmt::format("{} tap{}\n", tick, tapped.names());
    return text;
}

std::string padLine(std::int64_t tick, int player, const PadSample& pad) {
    std::span<const std::int16_t> axes = pad.axes;
    while (!axes.empty() && axes.back() == 0)
        axes = axes.first(axes.size() - 1);
    return fmt::format("{} pad {}{}{}{}\n", tick, player, pad.connected ? "" : " off", axes.empty() ? "" : " ",
                       fmt::join(axes, " "));
}

} // namespace

std::string headerLines(std::uint64_t seed) {
    return fmt::format("{} {}\nseed {}\n", recordingMagic, recordingVersion, seed);
}

std::string inputLines(std::int64_t tick, const InputSample& before, const InputSample& input) {
    std::string text = buttonLines(tick, Buttons::heldIn(before), Buttons::heldIn(input), Buttons::struckIn(input));
    if (!input.typed.empty())
        text += fmt::format("{} type {}\n", tick, quotedBytes(input.typed));
    if (input.mouse != before.mouse)
        text += fmt::format("{} mouse {} {}\n", tick, input.mouse.x, input.mouse.y);
    if (input.wheel != 0)
        text += fmt::format("{} wheel {}\n", tick, input.wheel);
    for (int index = 0; index < playerCount; ++index)
        if (input.pads[index] != before.pads[index])
            text += padLine(tick, index + 1, input.pads[index]);
    if (input.numLock != before.numLock)
        text += fmt::format("{} numpad {}\n", tick, input.numLock ? "digits" : "arrows");
    if (input.interrupted)
        text += fmt::format("{} interrupt\n", tick);
    return text;
}

std::string answerLines(std::int64_t tick, const Answers& answers) {
    std::string text;
    for (const auto& [reading, value, times] : answers.clock) {
        text += fmt::format(" {}={}", clockReadingNames[static_cast<int>(reading)], value);
        if (times > 1)
            text += fmt::format("*{}", times);
    }
    if (!text.empty())
        text = fmt::format("{} clock{}\n", tick, text);
    for (const SlotAnswer& answer : answers.slots)
        text +=
            fmt::format("{} slot {} {}{}\n", tick, answer.slot, SlotAnswer::kindNames[static_cast<int>(answer.kind)],
                        answer.kind == SlotAnswer::Kind::Empty ? "" : ' ' + quotedBytes(answer.text));
    return text;
}

std::string checkLine(std::int64_t tick, const Checks& checks) {
    return checks.codes.empty() ? "" : fmt::format("{} check {} {}\n", tick, checks.first, checks.codes);
}

std::string changedLine(std::int64_t tick) {
    return fmt::format("{} changed\n", tick);
}

std::string stopLine(std::int64_t tick) {
    return fmt::format("{} stop\n", tick);
}

} // namespace scurry
