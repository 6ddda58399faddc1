// The recording of a run, as it is being made.
#pragma once

#include "runtime/game/recording/reader.hpp"

#include <fstream>

namespace scurry {

class Journal {
public:
    // A place between two ticks.
    struct Mark {
        Playhead playhead;
        bool changed = false; // From outside, before here. A replay cannot repeat that, so checksums end.
    };

    // With a path, that file follows the journal line by line, and has checksums. Throws std::runtime_error if it
    // cannot be written.
    Journal(std::uint64_t seed, std::string path);

    const Spool& text() const { return lines; }
    Mark start() const { return {{.offset = headerSize}}; }
    bool wantsChecksum() const { return !path.empty() && !here.changed; }

    // These add to the journal, so `here` must be its end. Input comes first, in case the tick never ends.
    void beginTick(std::int64_t tick, const InputSample& input);
    void endTick(std::int64_t tick, const Answers& answers, std::optional<std::uint32_t> checksum);
    void noteChange(std::int64_t tick);

    // Takes away and gives all after `here`, which is the start of that tick.
    std::string cut(std::int64_t tick);

    // Ends the file. Throws std::runtime_error if any of it could not be written.
    void finish(std::int64_t length);

    Mark here;

private:
    void append(std::string_view added);
    void writeChecks(std::int64_t tick);
    void noteFailure(bool failed);
    void throwIfFailed() const;

    Spool lines;
    std::size_t headerSize = 0;
    Checks pending;
    std::string path;
    std::ofstream file;
    std::error_code failure;
};

} // namespace scurry
