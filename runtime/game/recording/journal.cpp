#include "runtime/game/recording/journal.hpp"

#include "runtime/game/recording/lines.hpp"

#include <filesystem>

#include <fmt/format.h>

namespace scurry {

Journal::Journal(std::uint64_t seed, std::string given) : path(std::move(given)) {
    if (!path.empty()) {
        file.open(path, std::ios::binary);
        noteFailure(!file);
    }
    append(headerLines(seed));
    headerSize = lines.size();
    throwIfFailed();
}

void Journal::beginTick(std::int64_t tick, const InputSample& input) {
    InputSample& last = here.playhead.record.input;
    last.forgetEvents();
    if (input == last)
        return;
    append(inputLines(tick, last, input));
    last = input;
}

void Journal::endTick(std::int64_t tick, const Answers& answers, std::optional<std::uint32_t> checksum) {
    append(answerLines(tick, answers));
    if (checksum) {
        pending.first = tick - pending.count();
        pending.codes += Checks::codeOf(*checksum);
    }
    if (!checksum || pending.count() == Checks::ticksPerLine)
        writeChecks(tick);
}

void Journal::noteChange(std::int64_t tick) {
    writeChecks(tick);
    if (!std::exchange(here.changed, true))
        append(changedLine(tick));
}

std::string Journal::cut(std::int64_t tick) {
    // The checksums of the ticks just before the cut may be on a line after it.
    Playhead ahead = here.playhead;
    ahead.checks = {};
    for (auto later = tick; pending.first >= tick && later < tick + Checks::ticksPerLine; ++later) {
        ahead.read(lines, later);
        if (!ahead.checks.codes.empty() && ahead.checks.first < tick)
            pending = ahead.checks;
    }
    pending.codes.resize(std::clamp<std::int64_t>(tick - pending.first, 0, pending.count()) * Checks::width);
    pending.first = tick - pending.count();

    const std::size_t length = here.playhead.offset;
    here.playhead.quietUntil = 0;
    std::string removed = lines.read(length);
    lines.truncate(length);
    if (file.is_open() && !failure && !removed.empty()) {
        std::filesystem::resize_file(path, length, failure);
        file.seekp(static_cast<std::streamoff>(length));
    }
    return removed;
}

void Journal::finish(std::int64_t length) {
    if (!file.is_open())
        return;
    if (!failure)
        noteFailure(!(file << checkLine(length - 1, pending) << stopLine(length) << std::flush));
    file.close();
    throwIfFailed();
}

void Journal::append(std::string_view added) {
    if (added.empty())
        return;
    lines.append(added);
    here.playhead.offset = lines.size();
    if (file.is_open() && !failure)
        noteFailure(!(file << added << std::flush));
}

void Journal::writeChecks(std::int64_t tick) {
    if (pending.codes.empty())
        return;
    append(checkLine(tick, pending));
    pending = {pending.end()};
}

void Journal::noteFailure(bool failed) {
    if (failed)
        failure.assign(errno, std::generic_category());
}

void Journal::throwIfFailed() const {
    if (failure)
        throw std::runtime_error(fmt::format("cannot write '{}': {}", path, failure.message()));
}

} // namespace scurry
