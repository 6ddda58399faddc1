#include "lang/editor/channel.hpp"

#include "lang/text/text.hpp"

#include <charconv>
#include <istream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace scurry {
namespace {

// Gives the line in lower case. Of a long one only the end is kept, where a header may follow a refused body.
bool readLine(std::streambuf& input, std::string& line) {
    constexpr std::size_t kept = 1024;
    line.clear();
    for (int c = input.sbumpc(); c != '\n'; c = input.sbumpc()) {
        if (c == std::streambuf::traits_type::eof())
            return false;
        if (line.size() == 2 * kept)
            line.erase(0, kept);
        line += static_cast<char>(c);
    }
    line = lowerAscii(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    return true;
}

// Memory is taken as the bytes come, and not on the header's word.
bool readBody(std::streambuf& input, std::size_t length, std::string& body) {
    constexpr std::size_t step = 1 << 16;
    while (body.size() < length) {
        const std::size_t had = body.size();
        body.resize(std::min(length, had + step));
        const auto wanted = static_cast<std::streamsize>(body.size() - had);
        if (input.sgetn(&body[had], wanted) != wanted)
            return false;
    }
    return true;
}

// Checked before parsing, since copying or writing a JSON value recurses.
bool nestsTooDeeply(std::string_view text) {
    int depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size() && depth <= limits::messageNesting; ++i) {
        if (text[i] == '"')
            inString = !inString;
        else if (inString)
            i += text[i] == '\\' ? 1 : 0;
        else
            depth += text[i] == '[' || text[i] == '{' ? 1 : text[i] == ']' || text[i] == '}' ? -1 : 0;
    }
    return depth > limits::messageNesting;
}

} // namespace

void MessageChannel::loseTrack(const std::string& reason) {
    lost = true;
    throw BadMessage(reason);
}

bool MessageChannel::readHeader(std::size_t& length) {
    constexpr std::string_view field = "content-length:";
    bool hasLength = false;
    bool hasOthers = false;
    for (std::string line; readLine(*input.rdbuf(), line);) {
        if (line.empty() && hasLength)
            return true;
        if (line.empty() && hasOthers && !lost)
            loseTrack("the message's header has no Content-Length");
        const std::size_t at = line.rfind(field);
        if (at == std::string::npos) {
            hasOthers |= !line.empty();
            continue;
        }
        const char* end = line.data() + line.size();
        const char* digits = line.data() + std::min(line.find_first_not_of(" \t", at + field.size()), line.size());
        const auto [stop, error] = std::from_chars(digits, end, length);
        if (error == std::errc::invalid_argument || stop != end)
            loseTrack("the message's Content-Length is not a number");
        if (error != std::errc() || length > limits::messageBytes)
            loseTrack(fmt::format("the message is larger than the limit of {} bytes", limits::messageBytes));
        hasLength = true;
    }
    return false;
}

bool MessageChannel::receive(nlohmann::json& message) {
    std::size_t length = 0;
    std::string body;
    if (!readHeader(length) || !readBody(*input.rdbuf(), length, body))
        return false;
    lost = false;
    if (nestsTooDeeply(body))
        throw BadMessage(fmt::format("the message is nested more than {} deep", limits::messageNesting));
    try {
        message = nlohmann::json::parse(body);
    } catch (const nlohmann::json::exception& error) {
        // The length may be what was wrong. The library's text quotes a token, which can be as long as the body.
        loseTrack(fmt::format("the message is not JSON: {:.200}", error.what()));
    }
    return true;
}

void MessageChannel::send(const nlohmann::json& message) {
    const std::string body = message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const std::scoped_lock lock(sending);
    output << fmt::format("Content-Length: {}\r\n\r\n", body.size()) << body << std::flush;
}

} // namespace scurry
