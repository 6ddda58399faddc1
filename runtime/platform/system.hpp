// What the command line needs to know about the computer.
#pragma once

#include <chrono>
#include <cstdio>
#include <ctime>
#include <filesystem>

namespace scurry {

std::filesystem::path programFile();

// The word that the running program was started with, which may be a path.
std::string programName();

// Scurry's folder among the user's data, which this creates. Throws std::runtime_error if it cannot.
std::filesystem::path userDataFolder();

// Whether a stream is a terminal whose user wants colour.
bool showsColour(std::FILE* stream);

// How long a thread has had a processor: the calling one, or the one whose clock is given.
std::chrono::nanoseconds threadProcessorTime(clockid_t clock = CLOCK_THREAD_CPUTIME_ID);

} // namespace scurry
