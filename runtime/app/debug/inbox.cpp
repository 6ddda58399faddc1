#include "runtime/app/debug/inbox.hpp"

#include <condition_variable>
#include <deque>
#include <thread>

namespace scurry::debug {

struct Inbox::Shared {
    static constexpr std::size_t capacity = 16;

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Item> items;
};

Inbox::Inbox(std::shared_ptr<MessageChannel> source, Reading reading) : channel(std::move(source)) {
    if (reading == Reading::InTurn)
        return;
    shared = std::make_shared<Shared>();
    // Nothing can interrupt a read, so the thread is left to end with the process.
    std::thread([channel = channel, shared = shared] {
        for (bool ended = false; !ended;) {
            Item item = receive(*channel);
            ended = item.isEnd;
            std::unique_lock lock(shared->mutex);
            shared->changed.wait(lock, [&] { return shared->items.size() < Shared::capacity; });
            shared->items.push_back(std::move(item));
            shared->changed.notify_all();
        }
    }).detach();
}

Inbox::Item Inbox::receive(MessageChannel& channel) {
    Item item;
    try {
        item.isEnd = !channel.receive(item.message);
    } catch (const BadMessage& fault) {
        item.fault = fault.what();
    }
    return item;
}

std::optional<Inbox::Item> Inbox::take(std::chrono::milliseconds patience) {
    constexpr int looksBetweenMessages = 16;
    if (!shared) {
        if (patience.count() == 0 && ++looks % looksBetweenMessages != 0)
            return std::nullopt;
        return receive(*channel);
    }
    std::unique_lock lock(shared->mutex);
    if (patience.count() > 0)
        shared->changed.wait_for(lock, patience, [&] { return !shared->items.empty(); });
    if (shared->items.empty())
        return std::nullopt;
    Item item = std::move(shared->items.front());
    shared->items.pop_front();
    shared->changed.notify_all();
    return item;
}

} // namespace scurry::debug
