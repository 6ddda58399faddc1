#include "runtime/app/debug/adapter.hpp"

#include "lang/editor/positions.hpp"

namespace scurry::debug {
namespace {

// In one answer. Clients ask for the rest in pages.
constexpr int mostFrames = 1000;
constexpr int mostVariables = 10'000;

int countWithin(const Arguments& arguments, const char* name, int most) {
    const int asked = arguments.optionalNumber(name).value_or(0);
    return asked == 0 ? most : std::min(asked, most);
}

nlohmann::json describeValue(const Variable& variable, const char* valueName) {
    nlohmann::json described{{valueName, variable.value}, {"variablesReference", variable.reference}};
    if (variable.reference != 0)
        described["indexedVariables"] = variable.length;
    return described;
}

} // namespace

nlohmann::json Adapter::describeFile(const std::string& name) const {
    const std::filesystem::path path(name);
    Json described{{"name", path.filename().string()}, {"path", name}};
    if (std::error_code missing; std::filesystem::is_regular_file(path, missing)) {
        described["path"] =
            breakpoints.spellingOf(name).value_or(std::filesystem::absolute(path).lexically_normal().string());
    } else if (debugger) {
        // It is in an archive, so the client has to ask for its text.
        const auto& files = debugger->program().sources.all();
        if (const auto file = std::ranges::find(files, name, &Sources::File::name); file != files.end())
            described["sourceReference"] = file - files.begin() + 1;
    }
    if (takesUris)
        described["path"] = editor::uriOfPath(described["path"].get<std::string>());
    return described;
}

nlohmann::json Adapter::source(const Arguments& arguments) {
    const auto number = arguments.number<std::size_t>("sourceReference");
    if (!debugger || number == 0 || number > debugger->program().sources.all().size())
        throw std::runtime_error("there is no such source");
    return {{"content", debugger->program().sources.all()[number - 1].text}};
}

nlohmann::json Adapter::threads(const Arguments& /*arguments*/) {
    Json all = Json::array();
    for (const Thread& thread : debugger ? debugger->threads() : std::vector<Thread>())
        all.push_back({{"id", thread.id}, {"name", thread.name}});
    return {{"threads", std::move(all)}};
}

nlohmann::json Adapter::stackTrace(const Arguments& arguments) {
    Debugger& halted = stoppedDebugger();
    const int thread = arguments.number("threadId");
    halted.checkThread(thread);
    const int first = arguments.optionalNumber("startFrame").value_or(0);
    const int count = countWithin(arguments, "levels", mostFrames);
    const std::vector<StackFrame> frames = halted.variables().stack(thread, first, count + 1);

    Json shown = Json::array();
    editor::Locator locate(halted.program().sources);
    for (const StackFrame& frame : std::span(frames).first(std::min<std::size_t>(count, frames.size()))) {
        const auto [file, range] = locate(frame.span);
        shown.push_back({{"id", frame.id},
                         {"name", frame.script},
                         {"source", describeFile(file)},
                         {"line", range.start.line + firstLine},
                         {"column", range.start.character + firstColumn}});
    }
    Json body{{"stackFrames", std::move(shown)}};
    // Without a total, the client asks until it gets a page that is not full.
    if (std::ssize(frames) <= count && (first == 0 || !frames.empty()))
        body["totalFrames"] = first + frames.size();
    return body;
}

nlohmann::json Adapter::scopes(const Arguments& arguments) {
    Json all = Json::array();
    for (const Scope& scope : stoppedDebugger().variables().scopes(arguments.number("frameId"))) {
        all.push_back({{"name", scope.name}, {"variablesReference", scope.reference}, {"expensive", false}});
        if (scope.isLocal)
            all.back()["presentationHint"] = "locals";
    }
    return {{"scopes", std::move(all)}};
}

nlohmann::json Adapter::variables(const Arguments& arguments) {
    Variables& view = stoppedDebugger().variables();
    const int reference = arguments.number("variablesReference");
    Json all = Json::array();
    if (arguments.text("filter", "") == (view.isIndexed(reference) ? "named" : "indexed"))
        return {{"variables", std::move(all)}};
    for (const Variable& variable : view.children(reference, arguments.optionalNumber("start").value_or(0),
                                                  countWithin(arguments, "count", mostVariables))) {
        Json& described = all.emplace_back(describeValue(variable, "value"));
        described["name"] = variable.name;
        if (!variable.expression.empty())
            described["evaluateName"] = variable.expression;
    }
    return {{"variables", std::move(all)}};
}

nlohmann::json Adapter::setVariable(const Arguments& arguments) {
    const Variable changed = stoppedDebugger().variables().set(arguments.number("variablesReference"),
                                                               arguments.text("name"), arguments.text("value"));
    return describeValue(changed, "value");
}

nlohmann::json Adapter::evaluate(const Arguments& arguments) {
    Variables& view = stoppedDebugger().variables();
    const bool mayChange = arguments.text("context", "") == "repl";
    if (mayChange && takesInvalidated)
        eventsAfterResponse.emplace_back("invalidated", Json{{"areas", Json::array({"variables"})}});
    return describeValue(view.evaluate(arguments.optionalNumber("frameId"), arguments.text("expression"), mayChange),
                         "result");
}

nlohmann::json Adapter::exceptionInfo(const Arguments& /*arguments*/) {
    const std::optional<Diagnostic>& error = stoppedDebugger().currentStop().error;
    if (!error)
        throw std::runtime_error("the game did not stop for an error");
    return {{"exceptionId", "Script error"},
            {"description", error->message},
            {"breakMode", "always"},
            {"details", {{"message", error->message}, {"stackTrace", formatDiagnostic(*error)}}}};
}

} // namespace scurry::debug
