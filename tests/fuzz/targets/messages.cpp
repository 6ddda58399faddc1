#include "lang/editor/server.hpp"
#include "runtime/app/debug/launch.hpp"
#include "runtime/app/debug/serve.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/fuzz/targets/trial.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace scurry::fuzz {
namespace {

constexpr const char* debugged = R"(global variable(1, score)
script, add, a, b = 1, begin
  return(a + b)
end
plotscript, main, begin
  variable(list, i)
  list := array of(1, 2)
  $1 = "text"
  spawn script(@add, 3)
  for (i, 0, 5) do (
    score := add(score, get extra(list, i))
    wait
  )
end
)";

std::string framed(const std::string& body) {
    return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

// A line that is not a JSON object goes as it is, to try the reading of headers.
std::string serveEditor(std::istream& lines) {
    std::stringstream input, output;
    for (std::string line; std::getline(lines, line);)
        input << (line.starts_with('{') ? framed(line) : line + '\n');
    const MemoryFiles disk(FileContents{{"/game/other.hss", "script, other, a = 1, (return(a))"}});
    editor::Engine engine(disk, allCommands());
    editor::serve(input, output, engine);
    return output.str();
}

// Whatever files the messages name, they get the one script.
std::string serveDebugger(std::istream& lines) {
    static const Scratch scratch;
    const std::string script = (scratch.path / "main.hss").string();
    if (!scratch.has("main.hss"))
        scratch.write("main.hss", debugged);

    std::stringstream input, output;
    for (std::string line; std::getline(lines, line);) {
        static const nlohmann::json::json_pointer path("/arguments/source/path");
        nlohmann::json message = nlohmann::json::parse(line, nullptr, false);
        if (message.contains(path) && message[path].is_string())
            message[path] = script;
        if (!message.is_discarded())
            input << framed(message.dump());
    }
    const auto confine = [&](debug::LaunchRequest& request) {
        request.folder.clear();
        request.run = {.source = {.game = script}, .headless = true, .ticks = 10};
        request.run.saves = (scratch.path / "saves").string();
    };
    debug::serve(input, output, allCommands(), {.reading = debug::Reading::InTurn, .adjustLaunch = confine});
    return output.str();
}

} // namespace

bool tryMessages(std::string_view bytes) {
    std::istringstream lines{std::string(bytes)};
    const bool forDebugger = bytes.starts_with(R"({"seq")");
    const std::string answers = forDebugger ? serveDebugger(lines) : serveEditor(lines);
    if (tracing())
        fmt::print(stderr, "{}\n", answers);
    return answers.contains(forDebugger ? R"("event":"stopped")" : "publishDiagnostics");
}

} // namespace scurry::fuzz
