// JSON messages behind Content-Length headers, as the Language Server and Debug Adapter Protocols frame them.
#pragma once

#include <iosfwd>
#include <mutex>
#include <stdexcept>

#include <nlohmann/json_fwd.hpp>

namespace scurry {

namespace limits {
constexpr std::size_t messageBytes = 64 << 20;
constexpr int messageNesting = 100;
} // namespace limits

// A header or a body that cannot be read. The channel goes on from the next header.
struct BadMessage : std::runtime_error {
    using runtime_error::runtime_error;
};

class MessageChannel {
public:
    MessageChannel(std::istream& input, std::ostream& output) : input(input), output(output) {}

    // Waits for a message, which may be any JSON value. False at the end of the input. Throws BadMessage.
    bool receive(nlohmann::json& message);

    // Any thread may send, also while another receives. Bytes that are not UTF-8 become U+FFFD.
    void send(const nlohmann::json& message);

private:
    bool readHeader(std::size_t& length);
    [[noreturn]] void loseTrack(const std::string& reason);

    std::istream& input;
    std::ostream& output;
    std::mutex sending;
    bool lost = false; // What comes before the next length belongs to a message that has been refused.
};

} // namespace scurry
