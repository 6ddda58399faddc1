// What the command line needs to know about the computer.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>

namespace scurry {

// The folder that holds the running program, or nothing if that is unknown.
std::filesystem::path programFolder();

// The word that the running program was started with, which may be a path.
std::string programName();

// Scurry's folder among the user's data, which this creates. Throws std::runtime_error if it cannot.
std::filesystem::path userDataFolder();

// Whether a stream is a terminal whose user wants colour.
bool showsColour(std::FILE* stream);

// How long the calling thread has had a processor.
std::chrono::nanoseconds threadProcessorTime();

} // namespace scurry
