// The client's messages, which a running game can look for without waiting.
#pragma once

#include "lang/editor/channel.hpp"
#include "runtime/app/debug/serve.hpp"

#include <chrono>
#include <memory>
#include <optional>

#include <nlohmann/json.hpp>

namespace scurry::debug {

class Inbox {
public:
    struct Item {
        nlohmann::json message;
        std::string fault; // Why there is no message.
        bool isEnd = false;
    };

    Inbox(std::shared_ptr<MessageChannel> channel, Reading reading);

    std::optional<Item> take(std::chrono::milliseconds patience);

private:
    struct Shared;

    static Item receive(MessageChannel& channel);

    std::shared_ptr<MessageChannel> channel;
    std::shared_ptr<Shared> shared;
    int looks = 0;
};

} // namespace scurry::debug
