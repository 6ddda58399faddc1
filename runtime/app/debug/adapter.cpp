#include "runtime/app/debug/adapter.hpp"

#include "lang/text/printable.hpp"
#include "runtime/platform/guards.hpp"

#include <fmt/format.h>

namespace scurry::debug {

using namespace std::chrono_literals;

void serve(std::istream& input, std::ostream& output, std::shared_ptr<const Builtins> builtins, ServeOptions options) {
    Adapter(input, output, std::move(builtins), std::move(options)).serve();
}

Adapter::Adapter(std::istream& input, std::ostream& output, std::shared_ptr<const Builtins> builtins,
                 ServeOptions options)
    : channel(std::make_shared<MessageChannel>(input, output)), inbox(channel, options.reading),
      builtins(std::move(builtins)), options(std::move(options)) {}

void Adapter::serve() {
    while (!disconnected && !terminating) {
        if (debugger && configured)
            play();
        else
            serveRequest(1h);
    }
    if (debugger || !launched)
        sendEvent("terminated");
    debugger.reset();
    // A client that has asked to terminate usually goes on to disconnect, and expects an answer.
    while (!disconnected && serveRequest(1s)) {
    }
}

void Adapter::play() {
    int status = exitStatus::faultyGame;
    try {
        status = debugger->play();
    } catch (const std::runtime_error& failure) {
        report({.message = failure.what()});
    }
    debugger.reset();
    sendEvent("exited", {{"exitCode", status}});
    sendEvent("terminated");
}

bool Adapter::serveRequest(std::chrono::milliseconds patience) {
    const std::optional<Inbox::Item> item = inbox.take(patience);
    if (item && item->isEnd)
        disconnect(Arguments(Json::object()));
    else if (item)
        answer(*item);
    return item.has_value();
}

void Adapter::answer(const Inbox::Item& item) {
    const Deadline unlimited("a request", 0ms); // Its time is not that of the tick that it interrupts.
    Json response{{"type", "response"}, {"request_seq", 0}, {"command", ""}, {"success", true}};
    const auto refuse = [&](const char* shortForm, const char* message) {
        const bool isLaunch = response["command"] == "launch";
        response["success"] = false;
        response["message"] = shortForm;
        response["body"] = {{"error", {{"id", 1}, {"format", message}, {"showUser", isLaunch}}}};
    };
    try {
        if (!item.fault.empty())
            throw std::runtime_error(item.fault);
        const Arguments request(item.message);
        response["request_seq"] = request.number("seq");
        const std::string command = request.text("command");
        response["command"] = command;
        if (request.text("type") != "request")
            throw std::runtime_error("'type' must be \"request\"");
        const Handler handler = handlerOf(command);
        if (!initialized && handler != &Adapter::initialize && handler != &Adapter::disconnect)
            throw std::runtime_error("the first request must be 'initialize'");
        const Json none = Json::object();
        Json body = (this->*handler)(request.has("arguments") ? request.part("arguments") : Arguments(none));
        if (!body.is_null())
            response["body"] = std::move(body);
    } catch (const NotStopped& fault) {
        refuse("notStopped", fault.what());
    } catch (const std::runtime_error& fault) {
        refuse(fault.what(), fault.what());
    }
    send(std::move(response));
    for (auto& [name, body] : std::exchange(eventsAfterResponse, {}))
        sendEvent(name, std::move(body));
}

Adapter::Handler Adapter::handlerOf(const std::string& command) {
    static constexpr std::pair<std::string_view, Handler> handlers[] = {
        {"initialize", &Adapter::initialize},
        {"launch", &Adapter::launch},
        {"configurationDone", &Adapter::configurationDone},
        {"terminate", &Adapter::terminate},
        {"disconnect", &Adapter::disconnect},
        {"setBreakpoints", &Adapter::setBreakpoints},
        {"setExceptionBreakpoints", &Adapter::setExceptionBreakpoints},
        {"pause", &Adapter::pause},
        {"continue", &Adapter::resume},
        {"next", &Adapter::next},
        {"stepIn", &Adapter::stepIn},
        {"stepOut", &Adapter::stepOut},
        {"stepBack", &Adapter::stepBack},
        {"reverseContinue", &Adapter::reverseContinue},
        {"threads", &Adapter::threads},
        {"stackTrace", &Adapter::stackTrace},
        {"scopes", &Adapter::scopes},
        {"variables", &Adapter::variables},
        {"setVariable", &Adapter::setVariable},
        {"evaluate", &Adapter::evaluate},
        {"exceptionInfo", &Adapter::exceptionInfo},
        {"source", &Adapter::source},
    };
    for (const auto& [name, handler] : handlers)
        if (name == command)
            return handler;
    throw std::runtime_error(fmt::format("the request '{:.100}' is not supported", command));
}

Debugger& Adapter::stoppedDebugger() {
    if (!debugger)
        throw NotStopped();
    debugger->currentStop();
    return *debugger;
}

void Adapter::send(Json message) {
    message["seq"] = ++lastSent;
    channel->send(message);
}

void Adapter::sendEvent(const char* name, Json body) {
    if (!disconnected)
        send({{"type", "event"}, {"event", name}, {"body", std::move(body)}});
}

void Adapter::stopped(const Stop& stop) {
    const auto [reason, words] = [&]() -> std::pair<const char*, const char*> {
        switch (stop.reason) {
        case Stop::Reason::Entry: return {"entry", "Paused on entry"};
        case Stop::Reason::Step: return {"step", "Paused on step"};
        case Stop::Reason::Breakpoint: return {"breakpoint", "Paused on breakpoint"};
        case Stop::Reason::Error: return {"exception", "Paused on error"};
        default: return {"pause", "Paused"};
        }
    }();
    Json body{{"reason", reason},
              {"description", fmt::format("{} in tick {}", words, stop.moment.tick)},
              {"threadId", stop.thread},
              {"allThreadsStopped", true}};
    if (!stop.breakpoints.empty())
        body["hitBreakpointIds"] = stop.breakpoints;
    if (stop.error)
        body["text"] = stop.error->message;
    sendEvent("stopped", std::move(body));
}

void Adapter::breakpointChanged(const Breakpoint& breakpoint) {
    sendEvent("breakpoint", {{"reason", "changed"}, {"breakpoint", describe(breakpoint)}});
}

void Adapter::trace(std::string_view line) {
    sendEvent("output", {{"category", "stdout"}, {"output", printable(line) + '\n'}});
}

void Adapter::report(const Diagnostic& diagnostic) {
    Json body{{"category", "stderr"}, {"output", formatDiagnostic(diagnostic)}};
    if (diagnostic.place.line > 0) {
        body["source"] = describeFile(diagnostic.place.file);
        body["line"] = diagnostic.place.line - 1 + firstLine;
    }
    sendEvent("output", std::move(body));
}

void Adapter::remark(std::string_view line) {
    sendEvent("output", {{"category", "console"}, {"output", printable(line) + '\n'}});
}

} // namespace scurry::debug
