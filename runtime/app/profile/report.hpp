// A profile for people to read, and for speedscope.
#pragma once

#include "runtime/app/profile/profiler.hpp"

namespace scurry {

// The shares of scripts, commands and the engine, then the costliest scripts, lines and commands.
std::string describeProfile(const Profile& profile);

// The whole tree in speedscope's own format, once by script and once by line.
std::string speedscopeFile(const Profile& profile, const std::string& title);

} // namespace scurry
