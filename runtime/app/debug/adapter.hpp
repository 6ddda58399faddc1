// Turns the protocol's requests into calls of a Debugger, and what that has to tell into events. adapter.cpp has the
// session and its events, control_requests.cpp what steers the game, and inspection_requests.cpp what looks into it.
#pragma once

#include "runtime/app/debug/arguments.hpp"
#include "runtime/app/debug/debugger.hpp"
#include "runtime/app/debug/inbox.hpp"

namespace scurry::debug {

class Adapter final : public Client {
public:
    Adapter(std::istream& input, std::ostream& output, std::shared_ptr<const Builtins> builtins, ServeOptions options);

    void serve();

private:
    using Json = nlohmann::json;
    using Handler = Json (Adapter::*)(const Arguments&);

    bool serveRequest(std::chrono::milliseconds patience) override;
    void stopped(const Stop& stop) override;
    void breakpointChanged(const Breakpoint& breakpoint) override;
    void trace(std::string_view line) override;
    void report(const Diagnostic& diagnostic) override;
    void remark(std::string_view line) override;

    void play();
    void answer(const Inbox::Item& item);
    static Handler handlerOf(const std::string& command);
    void send(Json message);
    void sendEvent(const char* name, Json body = Json::object());
    Debugger& stoppedDebugger();

    Json describe(const Breakpoint& breakpoint) const;
    Json describeFile(const std::string& name) const;

    Json initialize(const Arguments& arguments);
    Json launch(const Arguments& arguments);
    Json configurationDone(const Arguments& arguments);
    Json terminate(const Arguments& arguments);
    Json disconnect(const Arguments& arguments);
    Json setBreakpoints(const Arguments& arguments);
    Json setExceptionBreakpoints(const Arguments& arguments);
    Json pause(const Arguments& arguments);
    Json resume(const Arguments& arguments);
    Json next(const Arguments& arguments);
    Json stepIn(const Arguments& arguments);
    Json stepOut(const Arguments& arguments);
    Json stepBack(const Arguments& arguments);
    Json reverseContinue(const Arguments& arguments);

    Json threads(const Arguments& arguments);
    Json stackTrace(const Arguments& arguments);
    Json scopes(const Arguments& arguments);
    Json variables(const Arguments& arguments);
    Json setVariable(const Arguments& arguments);
    Json evaluate(const Arguments& arguments);
    Json exceptionInfo(const Arguments& arguments);
    Json source(const Arguments& arguments);

    const std::shared_ptr<MessageChannel> channel;
    Inbox inbox;
    const std::shared_ptr<const Builtins> builtins;
    const ServeOptions options;
    Breakpoints breakpoints{*this};
    std::unique_ptr<Debugger> debugger;

    std::int64_t lastSent = 0;
    std::vector<std::pair<const char*, Json>> eventsAfterResponse;

    int firstLine = 1; // As the client counts.
    int firstColumn = 1;
    bool takesUris = false;
    bool takesInvalidated = false;

    bool initialized = false;
    bool configured = false;
    bool launched = false;
    bool terminating = false;
    bool disconnected = false;
};

} // namespace scurry::debug
