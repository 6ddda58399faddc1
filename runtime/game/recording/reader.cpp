#include "runtime/game/recording/reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/game/recording/lines.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::int64_t lastTick = std::numeric_limits<std::int64_t>::max() - 1;

// With its line break, if it has one.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

std::string_view withoutBreak(std::string_view line) {
    return line.substr(0, line.find('\n'));
}

int charactersIn(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

class Validator {
public:
    Validator(Recording& recording, std::vector<Diagnostic>& diagnostics)
        : recording(recording), diagnostics(diagnostics) {}

    // Gives how much of the text is to be played.
    std::size_t run(std::string_view text) {
        constexpr int mostErrors = 20;
        const std::size_t size = text.size();
        for (int errors = 0; !text.empty() && errors < mostErrors && !isNewer;) {
            const std::string_view line = takeLine(text);
            ++lineNumber;
            Words words(withoutBreak(line));
            try {
                read(words);
            } catch (const BadWord& fault) {
                ++errors;
                diagnostics.push_back({Severity::Error, placeOf(words, line), fault.what()});
                if (recording.hasVersion && recording.length > 0 && !stopped && !line.ends_with('\n')) {
                    diagnostics.back().severity = Severity::Warning;
                    diagnostics.back().notes.push_back({{}, "the recording was cut short, so this line is left out"});
                    return size - line.size();
                }
            }
        }
        return size;
    }

private:
    Place placeOf(const Words& words, std::string_view line) const {
        constexpr std::size_t longestShown = 500;
        return {recording.name, lineNumber, charactersIn(words.before()) + 1, charactersIn(words.last()),
                std::string(line.size() <= longestShown ? withoutBreak(line) : "")};
    }

    void read(Words& words) {
        if (words.next().empty())
            return;
        const bool isFirst = !std::exchange(begun, true);
        const std::optional<std::int64_t> number = wholeNumber<std::int64_t>(words.last());
        if (number && *number >= 0 && *number <= lastTick)
            readTick(*number, words);
        else if (isFirst && foldCase(words.last()) == recordingMagic)
            readVersion(words);
        else if (foldCase(words.last()) == "seed")
            readSeed(words);
        else
            throw BadWord(fmt::format("a line must start with the number of a tick, not '{:.40}'", words.last()));
        words.finish();
    }

    void readVersion(Words& words) {
        const std::optional<int> version = wholeNumber<int>(words.next());
        if (!version || *version < 1)
            words.expected("the version of the format");
        isNewer = *version > recordingVersion;
        if (isNewer)
            throw BadWord(fmt::format("this was recorded by a newer Scurry, in format {}", *version));
        recording.hasVersion = true;
    }

    void readSeed(Words& words) {
        if (recording.seed || recording.length > 0)
            throw BadWord("the seed must be given once, before the first tick");
        recording.seed = wholeNumber<std::uint64_t>(words.next());
        if (!recording.seed)
            words.expected("a whole number that is not negative");
    }

    void readTick(std::int64_t number, Words& words) {
        const std::int64_t previous = std::exchange(tick, number);
        if (stopped)
            throw BadWord("nothing can come after the line that says 'stop'");
        if (tick < previous)
            throw BadWord(fmt::format("tick {} comes after tick {}: the lines must be in order", tick, previous));
        if (tick > previous)
            record = {};
        Remark remark = readLine(tick, words, record);
        if (remark.kind == Remark::Kind::Check) {
            if (!recording.checks.empty() && remark.checks.first < recording.checks.back().checks.end())
                throw BadWord(fmt::format("tick {} has a checksum already", remark.checks.first));
            recording.checks.push_back({std::move(remark.checks), lineNumber});
        } else if (remark.kind == Remark::Kind::Changed && !std::exchange(changed, true)) {
            diagnostics.push_back({Severity::Warning,
                                   {recording.name, lineNumber},
                                   fmt::format("the game was changed from outside at tick {}, which a replay cannot "
                                               "repeat, so it may go differently from there",
                                               tick)});
        }
        stopped = remark.kind == Remark::Kind::Stop;
        recording.length = std::max({recording.length, remark.kind == Remark::Kind::None ? tick + 1 : tick,
                                     recording.checks.empty() ? 0 : recording.checks.back().checks.end()});
    }

    Recording& recording;
    std::vector<Diagnostic>& diagnostics;
    TickRecord record;
    std::int64_t tick = 0;
    int lineNumber = 0;
    bool begun = false;
    bool isNewer = false;
    bool changed = false;
    bool stopped = false;
};

} // namespace

const Recording::CheckLine* Recording::checksOf(std::int64_t tick) const {
    const auto found =
        std::ranges::upper_bound(checks, tick, {}, [](const CheckLine& one) { return one.checks.end(); });
    return found != checks.end() && found->checks.first <= tick ? &*found : nullptr;
}

Recording readRecording(const std::string& name, std::string text, std::vector<Diagnostic>& diagnostics) {
    Recording recording{name};
    text.resize(Validator(recording, diagnostics).run(text));
    recording.text = std::make_shared<const Spool>(std::move(text));
    return recording;
}

std::string withChecks(const Recording& recording, std::string_view codes) {
    std::string renewed;
    Checks checks;
    const auto writeChecksBefore = [&](std::int64_t tick) {
        while (!codes.empty()) {
            Checks next{checks.end(), std::string(codes.substr(0, Checks::ticksPerLine * Checks::width))};
            if (next.end() > tick)
                return;
            codes.remove_prefix(next.codes.size());
            checks = std::move(next);
            renewed += checkLine(checks.end() - 1, checks);
        }
    };
    const std::string old = recording.text->read(0);
    for (std::string_view text = old; !text.empty();) {
        const std::string_view line = withoutBreak(takeLine(text));
        Words words(line);
        if (const std::optional<std::int64_t> tick = wholeNumber<std::int64_t>(words.next())) {
            TickRecord unused;
            const Remark::Kind kind = readLine(*tick, words, unused).kind;
            if (kind == Remark::Kind::Check || kind == Remark::Kind::Changed)
                continue;
            writeChecksBefore(kind == Remark::Kind::Stop ? lastTick : *tick);
        }
        renewed += fmt::format("{}\n", line);
    }
    writeChecksBefore(lastTick);
    return renewed;
}

void Playhead::read(const Spool& text, std::int64_t tick) {
    record.input.forgetEvents();
    record.answers.clock.clear();
    record.answers.slots.clear();
    while (tick >= quietUntil && offset < text.size()) {
        const std::string line = text.lineAt(offset);
        Words words(line);
        if (const std::optional<std::int64_t> due = wholeNumber<std::int64_t>(words.next())) {
            quietUntil = *due;
            if (*due > tick)
                return;
            if (Remark remark = readLine(*due, words, record); remark.kind == Remark::Kind::Check)
                checks = std::move(remark.checks);
        }
        offset += line.size() + 1;
    }
}

} // namespace scurry
