#include "runtime/app/testing/junit.hpp"

#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

namespace scurry {
namespace {

void count(pugi::xml_node total, const TestResult& result) {
    for (const auto& [name, amount] : {std::pair("tests", 1), std::pair("failures", result.failures.empty() ? 0 : 1)}) {
        pugi::xml_attribute attribute = total.attribute(name) ? total.attribute(name) : total.append_attribute(name);
        attribute = attribute.as_int() + amount;
    }
}

void addFailure(pugi::xml_node test, const std::vector<Diagnostic>& errors) {
    // Formatting also replaces the control characters that XML cannot hold.
    std::string text;
    for (const Diagnostic& error : errors)
        text += formatDiagnostic(error);
    pugi::xml_node failure = test.append_child("failure");
    failure.append_attribute("message") = text.substr(0, text.find('\n')).c_str();
    failure.text() = text.c_str();
}

} // namespace

std::string junitReport(const std::vector<TestResult>& results) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites");
    pugi::xml_node suite;
    for (const TestResult& result : results) {
        if (!suite || result.file != suite.attribute("name").value()) {
            suite = root.append_child("testsuite");
            suite.append_attribute("name") = result.file.c_str();
        }
        count(root, result);
        count(suite, result);
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("name") = result.name.c_str();
        test.append_attribute("classname") = result.file.c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
        if (!result.failures.empty())
            addFailure(test, result.failures);
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace scurry
