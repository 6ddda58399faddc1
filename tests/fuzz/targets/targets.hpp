// Each of these takes any bytes, gives them to one of Scurry's readers, and uses what comes out.
// They give whether the bytes were accepted. They abort, or throw, if Scurry does anything but work or refuse.
#pragma once

#include <string_view>

namespace scurry::fuzz {

// HamsterSpeak source.
bool tryScript(std::string_view bytes);

// A line with a path in tests/games, such as "maps/maps/cave.tmx", then what replaces that file. Or a zipped game.
bool tryGameFile(std::string_view bytes);

bool tryRpg(std::string_view bytes);

// The JSON of a save of tests/games/everything.
bool trySave(std::string_view bytes);

// A file for --replay or --input.
bool tryRecording(std::string_view bytes);

// A message on each line: for the debug adapter if the first starts with its "seq", else for the language server.
bool tryMessages(std::string_view bytes);

// Choices for a CommandTrial.
bool tryCommands(std::string_view bytes);

struct Target {
    enum class Format { Bytes, Text, PathAndFile, Lumps };

    std::string_view name;
    bool (*run)(std::string_view bytes);
    Format format;
};

const Target& targetNamed(std::string_view name);

// Whether SCURRY_FUZZ_TRACE is set, which asks for each step and message on stderr.
bool tracing();

// Aborts, saying what should have held, unless it does.
void expect(bool holds, std::string_view what);

} // namespace scurry::fuzz
