#include "lang/text/text.hpp"
#include "runtime/game/recording/buttons.hpp"
#include "runtime/game/recording/lines.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr int farthest = 1'000'000; // For the mouse and its wheel.

class LineReader {
public:
    LineReader(std::int64_t tick, Words& words, TickRecord& record)
        : tick(tick), words(words), input(record.input), answers(record.answers) {}

    Remark read() {
        using Verb = std::pair<std::string_view, void (LineReader::*)()>;
        // No key has one of these names.
        static constexpr Verb verbs[] = {
            {"tap", &LineReader::tap},       {"already", &LineReader::already},     {"type", &LineReader::type},
            {"mouse", &LineReader::mouse},   {"wheel", &LineReader::wheel},         {"pad", &LineReader::pad},
            {"numpad", &LineReader::numpad}, {"interrupt", &LineReader::interrupt}, {"clock", &LineReader::clock},
            {"slot", &LineReader::slot},     {"check", &LineReader::check},         {"changed", &LineReader::changed},
            {"stop", &LineReader::stop}};
        const Verb* verb = std::ranges::find(verbs, foldCase(words.peek()), &Verb::first);
        if (verb == std::end(verbs)) {
            holdOnly();
        } else {
            words.next();
            (this->*verb->second)();
        }
        words.finish();
        return std::move(remark);
    }

private:
    Buttons buttons() {
        Buttons named;
        while (!words.next().empty())
            if (!named.add(words.last()))
                throw BadWord(
                    fmt::format("there is no key '{:.40}': keys are named as the key: constants are, without spaces",
                                words.last()));
        return named;
    }

    int integer(std::string_view meaning, int lowest, int highest) {
        return static_cast<int>(words.number(meaning, lowest, highest));
    }

    std::size_t choice(std::string_view word, std::span<const std::string_view> names) const {
        const auto found = std::ranges::find(names, foldCase(word));
        if (found == names.end())
            words.expected(fmt::format("one of {}", fmt::join(names, ", ")));
        return found - names.begin();
    }

    void holdOnly() {
        const Buttons wanted = buttons();
        wanted.without(Buttons::heldIn(input)).strikeIn(input);
        input.held = wanted.keys;
        input.mouseHeld = wanted.mouse;
    }

    void tap() { buttons().strikeIn(input); }
    void already() { buttons().holdIn(input); }
    void interrupt() { input.interrupted = true; }
    void wheel() { input.wheel = integer("a number of notches", -farthest, farthest); }
    void changed() { remark.kind = Remark::Kind::Changed; }
    void stop() { remark.kind = Remark::Kind::Stop; }

    void numpad() {
        constexpr std::string_view modes[] = {"arrows", "digits"};
        input.numLock = choice(words.next(), modes) == 1;
    }

    void type() {
        input.typed += words.quoted();
        if (input.typed.size() > limits::stringLength)
            throw BadWord(fmt::format("at most {} characters can be typed in one tick", limits::stringLength));
    }

    void mouse() {
        input.mouse.x = integer("an x", -farthest, farthest);
        input.mouse.y = integer("a y", -farthest, farthest);
    }

    void pad() {
        PadSample& sample = input.pads[integer("a player", 1, playerCount) - 1];
        sample = {.connected = foldCase(words.peek()) != "off"};
        if (!sample.connected)
            words.next();
        for (std::int16_t& position : sample.axes)
            if (!words.peek().empty())
                position = static_cast<std::int16_t>(integer("the position of an axis", -axis::limit, axis::limit));
    }

    void clock() {
        while (!words.next().empty()) {
            const std::string_view word = words.last();
            const std::size_t equals = std::min(word.find('='), word.size() - 1);
            const std::size_t star = word.find('*', equals);
            const auto value = wholeNumber<Value>(word.substr(equals + 1, star - equals - 1));
            const auto times = wholeNumber<std::int64_t>(star == std::string::npos ? "1" : word.substr(star + 1));
            if (!value || !times || *times < 1)
                words.expected("a reading such as milliseconds=250, or milliseconds=250*3 for three alike");
            const auto reading = static_cast<ClockReading>(choice(word.substr(0, equals), clockReadingNames));
            answers.clock.push_back({reading, *value, *times});
        }
    }

    void slot() {
        SlotAnswer answer{integer("a slot", 0, SaveSlots::count)};
        answer.kind = static_cast<SlotAnswer::Kind>(choice(words.next(), SlotAnswer::kindNames));
        if (answer.kind != SlotAnswer::Kind::Empty)
            answer.text = words.quoted();
        answers.slots.push_back(std::move(answer));
    }

    void check() {
        remark = {Remark::Kind::Check, {words.number("the first tick that is checked", 0, tick)}};
        remark.checks.codes = words.next();
        const std::string& codes = remark.checks.codes;
        if (codes.empty() || codes.size() % Checks::width != 0 ||
            remark.checks.count() - 1 > tick - remark.checks.first ||
            codes.find_first_not_of(Checks::digits) != std::string::npos)
            words.expected(fmt::format("{} characters of checksum for each tick from {} to {}", Checks::width,
                                       remark.checks.first, tick));
    }

    std::int64_t tick;
    Words& words;
    InputSample& input;
    Answers& answers;
    Remark remark;
};

} // namespace

Remark readLine(std::int64_t tick, Words& words, TickRecord& record) {
    return LineReader(tick, words, record).read();
}

} // namespace scurry
