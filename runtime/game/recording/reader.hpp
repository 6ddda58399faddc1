// Reads the files of --input and --replay.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "runtime/game/recording/spool.hpp"
#include "runtime/game/recording/tick_record.hpp"

namespace scurry {

// A file whose lines have been found good. They stay as text until they are played.
struct Recording {
    struct CheckLine {
        Checks checks;
        int line = 0;
    };

    // Null if the tick has no checksum.
    const CheckLine* checksOf(std::int64_t tick) const;

    std::string name;
    std::shared_ptr<const Spool> text;
    bool hasVersion = false;
    std::optional<std::uint64_t> seed;
    std::int64_t length = 0; // In ticks.
    std::vector<CheckLine> checks;
};

// `text` has been through decodeText. Faults are added to `diagnostics`, and after an error the result is of no use.
Recording readRecording(const std::string& name, std::string text, std::vector<Diagnostic>& diagnostics);

// The recording's text with other checksums, which start at tick 0. Its other lines and comments stay as they are.
std::string withChecks(const Recording& recording, std::string_view codes);

// A place between two ticks in the text of a good recording. A copy goes on from the same place.
struct Playhead {
    // Moves past the lines up to this tick, which `record` then describes.
    void read(const Spool& text, std::int64_t tick);

    TickRecord record;
    Checks checks; // The last that were passed.
    std::size_t offset = 0;
    std::int64_t quietUntil = 0; // The line at `offset` is not about an earlier tick.
};

} // namespace scurry
