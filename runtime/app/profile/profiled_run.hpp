// `scurry run --profile`.
#pragma once

#include "runtime/app/profile/profiler.hpp"
#include "runtime/app/run_setup.hpp"

namespace scurry {

class ProfiledRun {
public:
    // If they ask for a profile: inlines nothing, and allows for how much longer scripts take while they are followed.
    static RunArguments adjusted(RunArguments arguments);

    // Throws std::runtime_error now, and not after the run, if the file cannot be written.
    ProfiledRun(const std::string& file, const std::shared_ptr<const Builtins>& builtins);

    RunAdjustments adjustments();

    // Shows the report and writes the file.
    void finish(const std::string& title);

private:
    std::string path;
    Profiler profiler;
};

} // namespace scurry
