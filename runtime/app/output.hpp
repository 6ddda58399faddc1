// What the subcommands write outside the game.
#pragma once

#include "lang/text/diagnostic.hpp"

#include <string_view>

namespace scurry {

struct World;

// To stderr, in colour on a terminal.
void show(const Diagnostic& diagnostic);
void showAll(const std::vector<Diagnostic>& diagnostics);

// A line for the user, on stderr.
void announce(std::string_view line);

// Throws std::system_error, naming the file, if it cannot be written.
void writeFile(const std::string& path, std::string_view bytes);

// `replaceFile`, with an error that names the file.
void replaceNamedFile(const std::string& path, std::string_view bytes);

// The bytes of a PNG.
std::string screenshotOf(const World& world);

// Quoted if need be, for a command that the user is told to run.
std::string shellWord(const std::string& text);

} // namespace scurry
