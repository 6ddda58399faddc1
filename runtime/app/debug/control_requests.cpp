#include "runtime/app/debug/adapter.hpp"

#include "lang/editor/positions.hpp"

namespace scurry::debug {
namespace {

constexpr std::string_view errorFilter = "errors";

LaunchRequest readLaunch(const Arguments& arguments) {
    LaunchRequest request{.folder = arguments.text("cwd", ""),
                          .stopOnEntry = arguments.flag("stopOnEntry"),
                          .noDebug = arguments.flag("noDebug")};
    RunArguments& run = request.run;
    run.source = {.game = arguments.text("game"),
                  .includes = arguments.texts("include"),
                  .map = arguments.text("map", ""),
                  .script = arguments.text("script", "")};
    run.play.seed = arguments.optionalNumber<std::uint64_t>("seed");
    run.play.timeLimit = arguments.fraction("timeLimit", run.play.timeLimit);
    run.headless = arguments.flag("headless");
    run.ticks = arguments.optionalNumber<std::int64_t>("ticks");
    run.input = arguments.text("input", "");
    run.replay = arguments.text("replay", "");
    run.saves = arguments.text("saves", "");

    constexpr double day = 86'400;
    if (run.play.timeLimit < 0 || run.play.timeLimit > day)
        throw std::runtime_error("'timeLimit' must be from 0 to 86400 seconds");
    if (!run.input.empty() && !run.replay.empty())
        throw std::runtime_error("'input' and 'replay' cannot be used together");
    return request;
}

} // namespace

nlohmann::json Adapter::initialize(const Arguments& arguments) {
    if (initialized)
        throw std::runtime_error("'initialize' has been requested already");
    takesUris = arguments.text("pathFormat", "path") == "uri";
    firstLine = arguments.flag("linesStartAt1", true) ? 1 : 0;
    firstColumn = arguments.flag("columnsStartAt1", true) ? 1 : 0;
    takesInvalidated = arguments.flag("supportsInvalidatedEvent");
    initialized = true;
    eventsAfterResponse.emplace_back("initialized", Json::object());

    const Json filter{{"filter", errorFilter}, {"label", "Script errors"}, {"default", true}};
    Json capabilities{{"exceptionBreakpointFilters", Json::array({filter})}};
    for (const char* name :
         {"supportsConfigurationDoneRequest", "supportsConditionalBreakpoints", "supportsHitConditionalBreakpoints",
          "supportsLogPoints", "supportsEvaluateForHovers", "supportsStepBack", "supportsSetVariable",
          "supportsExceptionInfoRequest", "supportsDelayedStackTraceLoading", "supportsTerminateRequest"})
        capabilities[name] = true;
    return capabilities;
}

nlohmann::json Adapter::launch(const Arguments& arguments) {
    if (launched || terminating)
        throw std::runtime_error("a session can launch only one game");
    LaunchRequest request = readLaunch(arguments);
    if (options.adjustLaunch)
        options.adjustLaunch(request);
    debugger = std::make_unique<Debugger>(request, builtins, breakpoints, *this);
    launched = true;
    configured = configured || request.noDebug;
    return {};
}

nlohmann::json Adapter::configurationDone(const Arguments& /*arguments*/) {
    configured = true;
    return {};
}

nlohmann::json Adapter::terminate(const Arguments& /*arguments*/) {
    terminating = true;
    if (debugger)
        debugger->quit();
    return {};
}

nlohmann::json Adapter::disconnect(const Arguments& arguments) {
    disconnected = true;
    return terminate(arguments);
}

nlohmann::json Adapter::describe(const Breakpoint& breakpoint) const {
    const bool verified = breakpoint.line > 0;
    Json described{{"id", breakpoint.id},
                   {"verified", verified},
                   {"line", (verified ? breakpoint.line : breakpoint.request.line) - 1 + firstLine},
                   {"source", describeFile(breakpoint.path)}};
    if (!verified) {
        described["message"] = breakpoint.problem;
        described["reason"] = breakpoints.havePlaces() ? "failed" : "pending";
    }
    return described;
}

nlohmann::json Adapter::setBreakpoints(const Arguments& arguments) {
    constexpr std::size_t most = 1000;
    const std::vector<Arguments> asked = arguments.parts("breakpoints");
    if (asked.size() > most)
        throw std::runtime_error("a file can have at most " + std::to_string(most) + " breakpoints");
    std::vector<BreakpointRequest> requests;
    requests.reserve(asked.size());
    for (const Arguments& one : asked)
        requests.push_back({std::min(one.number("line"), INT32_MAX - 1) + 1 - firstLine, one.text("condition", ""),
                            one.text("hitCondition", ""), one.text("logMessage", "")});
    const std::string path = arguments.part("source").text("path");
    Json answers = Json::array();
    for (const auto& breakpoint : breakpoints.set(takesUris ? editor::pathOfUri(path) : path, requests))
        answers.push_back(describe(*breakpoint));
    return {{"breakpoints", std::move(answers)}};
}

nlohmann::json Adapter::setExceptionBreakpoints(const Arguments& arguments) {
    breakpoints.stopsOnErrors = std::ranges::contains(arguments.texts("filters"), errorFilter);
    return {};
}

nlohmann::json Adapter::pause(const Arguments& /*arguments*/) {
    if (!debugger)
        throw std::runtime_error("no game is running");
    debugger->pause();
    return {};
}

nlohmann::json Adapter::resume(const Arguments& /*arguments*/) {
    stoppedDebugger().resume();
    return {{"allThreadsContinued", true}};
}

nlohmann::json Adapter::next(const Arguments& arguments) {
    stoppedDebugger().step(StepKind::Over, arguments.number("threadId"));
    return {};
}

nlohmann::json Adapter::stepIn(const Arguments& arguments) {
    stoppedDebugger().step(StepKind::In, arguments.number("threadId"));
    return {};
}

nlohmann::json Adapter::stepOut(const Arguments& arguments) {
    stoppedDebugger().step(StepKind::Out, arguments.number("threadId"));
    return {};
}

nlohmann::json Adapter::stepBack(const Arguments& arguments) {
    stoppedDebugger().stepBack(arguments.number("threadId"));
    return {};
}

nlohmann::json Adapter::reverseContinue(const Arguments& /*arguments*/) {
    stoppedDebugger().reverseContinue();
    return {};
}

} // namespace scurry::debug
