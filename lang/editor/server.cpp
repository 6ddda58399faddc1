#include "lang/editor/server.hpp"

#include "lang/editor/channel.hpp"
#include "lang/editor/reporter.hpp"
#include "lang/editor/wording.hpp"

#include <istream>

#include <nlohmann/json.hpp>

namespace scurry::editor {
namespace {

enum class ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestFailed = -32803,
};

struct ProtocolError : std::runtime_error {
    ProtocolError(ErrorCode code, const std::string& message) : runtime_error(message), code(code) {}

    ErrorCode code;
};

int wholeNumber(const Json& number, std::int64_t lowest = 0) {
    if (!number.is_number_integer() || number < lowest || number.get<double>() > INT32_MAX)
        throw ProtocolError(ErrorCode::InvalidParams, fmt::format("{:.100} is not a valid number here", number.dump()));
    return number.get<int>();
}

Position positionFrom(const Json& position) {
    return {wholeNumber(position.at("line")), wholeNumber(position.at("character"))};
}

std::string pathFrom(const Json& params) {
    return pathOfUri(params.at("textDocument").at("uri").get<std::string>());
}

void applyChange(std::string& text, const Json& change) {
    const auto& inserted = change.at("text").get_ref<const std::string&>();
    if (change.value("range", Json()).is_null()) {
        text = inserted;
        return;
    }
    const std::size_t start = offsetIn(text, positionFrom(change["range"].at("start")));
    const std::size_t end = offsetIn(text, positionFrom(change["range"].at("end")));
    if (end < start)
        throw ProtocolError(ErrorCode::InvalidParams, "a change's range ends before it starts");
    text.replace(start, end - start, inserted);
}

class Server {
public:
    Server(std::istream& input, std::ostream& output, Engine& engine)
        : input(input), channel(input, output), workspace(engine),
          reporter(workspace, [this](const std::string& path, const std::vector<Diagnostic>& diagnostics) {
              send(
                  {{"method", "textDocument/publishDiagnostics"}, {"params", wording->diagnostics(path, diagnostics)}});
          }) {}

    int run() {
        while (!hasExited) {
            try {
                Json message;
                if (!channel.receive(message))
                    break;
                handle(message);
            } catch (const BadMessage& fault) {
                sendError(Json(), ErrorCode::ParseError, fault.what());
            }
        }
        return isShutDown ? 0 : 1;
    }

private:
    void send(Json message) {
        message["jsonrpc"] = "2.0";
        channel.send(message);
    }

    void sendError(const Json& id, ErrorCode code, const std::string& text) {
        send({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", text}}}});
    }

    // Where there is no request to answer, a failure goes to the editor's log.
    void attempt(const Json& id, const std::function<void()>& work) {
        const auto fail = [&](ErrorCode code, const char* text) {
            if (id.is_null())
                send({{"method", "window/logMessage"}, {"params", {{"type", 1}, {"message", text}}}});
            else
                sendError(id, code, text);
        };
        try {
            work();
        } catch (const ProtocolError& error) {
            fail(error.code, error.what());
        } catch (const Json::exception& error) {
            fail(ErrorCode::InvalidParams, error.what());
        } catch (const Refusal& refusal) {
            fail(ErrorCode::RequestFailed, refusal.what());
        } catch (const std::exception& error) {
            fail(ErrorCode::InternalError, error.what());
        }
    }

    void handle(Json& message) {
        if (!message.is_object())
            return sendError(Json(), ErrorCode::InvalidRequest, "a message must be an object");
        const bool hasId = message.contains("id");
        const bool isResponse = hasId && (message.contains("result") || message.contains("error"));
        const Json id = message["id"].is_string() || message["id"].is_number_integer() ? message["id"] : Json();
        if (!isResponse && (message["jsonrpc"] != "2.0" || !message["method"].is_string() || hasId == id.is_null()))
            return sendError(
                id, ErrorCode::InvalidRequest,
                "a message needs \"jsonrpc\": \"2.0\" and a method, and any id must be an integer or text");

        workspace.doubt();
        if (!isResponse)
            attempt(id, [&] {
                if (hasId)
                    send({{"id", id}, {"result", answer(message["method"], message["params"])}});
                else
                    heed(message["method"], message["params"]);
            });
        if (wording && !isShutDown && !hasExited)
            attempt(Json(), [&] { reporter.update([&] { return input.rdbuf()->in_avail() > 0; }); });
    }

    Json answer(const std::string& method, const Json& params) {
        if (isShutDown || (wording && method == "initialize"))
            throw ProtocolError(ErrorCode::InvalidRequest,
                                isShutDown ? "the server has shut down" : "the server has started");
        if (method == "initialize") {
            wording.emplace(workspace.documents, params.at("capabilities"));
            return {{"capabilities", wording->serverCapabilities()}, {"serverInfo", {{"name", "scurry"}}}};
        }
        if (!wording)
            throw ProtocolError(ErrorCode::ServerNotInitialized, "the first request must be initialize");
        if (method == "shutdown") {
            isShutDown = true;
            return {};
        }
        return answerAboutText(method, params, *wording);
    }

    Json answerAboutText(const std::string& method, const Json& params, const Wording& worded) {
        const auto cursor = [&] { return workspace.cursorAt(pathFrom(params), positionFrom(params.at("position"))); };
        if (method == "textDocument/completion")
            return worded.completions(complete(cursor()));
        if (method == "textDocument/hover") {
            const std::optional<Hover> found = hover(cursor());
            return found ? worded.hover(*found) : Json();
        }
        if (method == "textDocument/signatureHelp") {
            const std::optional<CallHelp> found = helpWithCall(cursor());
            return found ? worded.signature(*found) : Json();
        }
        if (method == "textDocument/definition") {
            const std::optional<Location> found = definition(cursor());
            return found ? worded.location(*found) : Json();
        }
        Json list = Json::array();
        if (method == "textDocument/references") {
            for (const Location& use : references(workspace, cursor(), params.at("context").at("includeDeclaration")))
                list.push_back(worded.location(use));
            return list;
        }
        if (method == "textDocument/documentHighlight") {
            for (const Range& use : usesInFile(cursor()))
                list.push_back({{"range", Wording::range(use)}});
            return list;
        }
        if (method == "textDocument/prepareRename") {
            const Renamable found = prepareRename(cursor());
            return {{"range", Wording::range(found.range)}, {"placeholder", found.name}};
        }
        if (method == "textDocument/rename")
            return worded.renaming(rename(workspace, cursor(), params.at("newName")));
        if (method == "textDocument/documentSymbol") {
            const Cursor start = workspace.cursorAt(pathFrom(params), {});
            return worded.outline(outline(*start.analysis, *start.file));
        }
        if (method == "workspace/symbol")
            return worded.symbols(findDeclared(workspace, params.at("query").get<std::string>()));
        throw ProtocolError(ErrorCode::MethodNotFound, fmt::format("there is no method '{:.100}'", method));
    }

    // Any other notification is still an occasion to look for changes on disk.
    void heed(const std::string& method, const Json& params) {
        hasExited = method == "exit";
        if (!wording || isShutDown)
            return;
        if (method == "initialized" && wording->watchesFiles) {
            send(Json::parse(R"({"id": "watch", "method": "client/registerCapability", "params": {"registrations": [{
                "id": "watch", "method": "workspace/didChangeWatchedFiles",
                "registerOptions": {"watchers": [{"globPattern": "**/*"}]}}]}})"));
        } else if (method == "textDocument/didOpen") {
            const Json& document = params.at("textDocument");
            Documents::Buffer buffer{document.at("uri"), document.at("text"),
                                     wholeNumber(document.at("version"), INT32_MIN)};
            workspace.documents.open[pathFrom(params)] = std::move(buffer);
            reporter.noteEdit(pathFrom(params));
        } else if (method == "textDocument/didChange") {
            change(pathFrom(params), params);
        } else if (method == "textDocument/didClose") {
            workspace.documents.open.erase(pathFrom(params));
            workspace.forget();
        } else if (method == "workspace/didChangeWatchedFiles") {
            workspace.forget();
        }
    }

    void change(const std::string& path, const Json& params) {
        const auto found = workspace.documents.open.find(path);
        if (found == workspace.documents.open.end())
            throw ProtocolError(ErrorCode::InvalidParams, fmt::format("'{}' was changed, but is not open", path));
        Documents::Buffer changed = found->second;
        changed.version = wholeNumber(params.at("textDocument").at("version"), INT32_MIN);
        for (const Json& one : params.at("contentChanges").get_ref<const Json::array_t&>())
            applyChange(changed.text, one);
        found->second = std::move(changed);
        reporter.noteEdit(path);
    }

    std::istream& input;
    MessageChannel channel;
    Workspace workspace;
    Reporter reporter;
    std::optional<Wording> wording; // From `initialize` on.
    bool isShutDown = false;
    bool hasExited = false;
};

} // namespace

int serve(std::istream& input, std::ostream& output, Engine& engine) {
    return Server(input, output, engine).run();
}

} // namespace scurry::editor
