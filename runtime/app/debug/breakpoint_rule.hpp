// What a breakpoint does when its line is reached: its condition, hit count and message.
#pragma once

#include "runtime/app/debug/client.hpp"
#include "runtime/game/evaluation.hpp"
#include "runtime/game/player.hpp"

#include <set>

namespace scurry::debug {

struct BreakpointRequest {
    int line = 0;
    std::string condition;
    std::string hitCondition; // A number, after one of == < <= > >= % or nothing.
    std::string logMessage;   // With expressions in braces.

    bool operator==(const BreakpointRequest&) const = default;
};

class BreakpointRule {
public:
    // Compiles the expressions for a line of `script`. Throws std::runtime_error if the request is faulty.
    void prepare(const BreakpointRequest& request, const Game& game, const Script& script);

    // The running fibre has reached the line. Gives whether to stop. However often a moment is run, it is counted and
    // logged once, and stops or not as it did the first time. While `searching`, it is not counted or logged at all.
    bool reach(Player& player, const Moment& moment, bool searching, Client& client);

    // What followed this moment will now happen differently.
    void forgetAfter(const Moment& moment);

    bool evaluates() const { return condition || !message.empty(); }

private:
    struct MessagePart {
        std::string text;
        std::unique_ptr<Expression> value; // Follows the text, if there is one.
    };

    struct HitCondition {
        std::string sign;
        std::int64_t number = 0;

        static HitCondition parse(std::string text);
        bool holds(std::int64_t hits) const;
    };

    std::string formatMessage(Player& player, std::span<const Local> locals);

    std::unique_ptr<Expression> condition;
    std::optional<HitCondition> hitCondition;
    std::vector<MessagePart> message;

    std::int64_t hits = 0;
    Moment countedUpTo;
    std::set<Moment> countedStops;
};

} // namespace scurry::debug
