#pragma once

#include "lang/text/diagnostic.hpp"

namespace scurry {

struct TestResult {
    std::string file;
    std::string name;
    double seconds = 0;
    std::vector<Diagnostic> failures;
};

// A JUnit XML report with a suite for each file.
std::string junitReport(const std::vector<TestResult>& results);

} // namespace scurry
