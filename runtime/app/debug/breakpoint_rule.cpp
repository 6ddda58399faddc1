#include "runtime/app/debug/breakpoint_rule.hpp"

#include "lang/text/text.hpp"
#include "runtime/app/values.hpp"

#include <charconv>

#include <fmt/format.h>

namespace scurry::debug {
namespace {

constexpr std::size_t mostExpressions = 32; // In a message. Each is compiled with the whole game.

std::unique_ptr<Expression> compileFor(const Game& game, const Script& script, std::string_view text) {
    std::vector<Local> locals;
    for (const Script* scope = &script; scope != nullptr;
         scope = scope->parent < 0 ? nullptr : &game.program->scripts[scope->parent])
        for (const std::string& name : scope->variables)
            if (std::ranges::none_of(locals, [&](const Local& inner) { return nameKey(inner.name) == nameKey(name); }))
                locals.push_back({name});
    auto expression = std::make_unique<Expression>(game, text, locals);
    if (!expression->errors().empty())
        throw std::runtime_error(expression->errors().front().message);
    return expression;
}

} // namespace

BreakpointRule::HitCondition BreakpointRule::HitCondition::parse(std::string text) {
    std::erase(text, ' ');
    HitCondition parsed{text.substr(0, text.find_first_of("0123456789"))};
    const char* end = text.data() + text.size();
    const auto [rest, fault] = std::from_chars(text.data() + parsed.sign.size(), end, parsed.number);
    constexpr std::string_view signs[] = {"", "=", "==", "<", "<=", ">", ">=", "%"};
    if (fault != std::errc() || rest != end || !std::ranges::contains(signs, parsed.sign) ||
        (parsed.sign == "%" && parsed.number == 0))
        throw std::runtime_error("a hit count is written as 5, > 5, >= 5, < 5, <= 5 or % 5");
    return parsed;
}

bool BreakpointRule::HitCondition::holds(std::int64_t hits) const {
    if (sign == "%")
        return hits % number == 0;
    if (hits == number)
        return sign != "<" && sign != ">";
    return sign.starts_with(hits < number ? '<' : '>');
}

void BreakpointRule::prepare(const BreakpointRequest& request, const Game& game, const Script& script) {
    condition = request.condition.empty() ? nullptr : compileFor(game, script, request.condition);
    if (!request.hitCondition.empty())
        hitCondition = HitCondition::parse(request.hitCondition);
    message.clear();
    for (std::string_view rest = request.logMessage; !rest.empty();) {
        const std::size_t open = rest.find('{');
        const std::size_t close = rest.find('}', open);
        if (close == std::string_view::npos) {
            message.push_back({std::string(rest)});
            break;
        }
        if (message.size() == mostExpressions)
            throw std::runtime_error(fmt::format("a message can show at most {} values", mostExpressions));
        message.push_back(
            {std::string(rest.substr(0, open)), compileFor(game, script, rest.substr(open + 1, close - open - 1))});
        rest.remove_prefix(close + 1);
    }
}

bool BreakpointRule::reach(Player& player, const Moment& moment, bool searching, Client& client) {
    const bool isNew = !searching && moment > countedUpTo;
    if (!isNew && (hitCondition || !message.empty()))
        return countedStops.contains(moment);

    std::vector<Local> locals;
    if (evaluates()) {
        const Inspector inspector(player.state.machine);
        locals = inspector.frames(*inspector.running(), 1).front().locals;
    }
    if (condition) {
        const Evaluation result = condition->run(player.state, player, Expression::Changes::Undo, locals);
        if (!result.errors.empty()) {
            if (!searching)
                client.remark("The breakpoint's condition failed: " + result.errors.front().message);
            return true;
        }
        if (result.value == 0)
            return false;
    }
    if (!isNew)
        return true;

    countedUpTo = moment;
    if (hitCondition && !hitCondition->holds(++hits))
        return false;
    if (!message.empty())
        client.remark(formatMessage(player, locals));
    else if (hitCondition)
        countedStops.insert(moment);
    return message.empty();
}

std::string BreakpointRule::formatMessage(Player& player, std::span<const Local> locals) {
    std::string line;
    for (const MessagePart& part : message) {
        line += part.text;
        if (!part.value)
            continue;
        const Evaluation result = part.value->run(player.state, player, Expression::Changes::Undo, locals);
        line += result.errors.empty() ? showValue(player.state, result.value)
                                      : fmt::format("({})", result.errors.front().message);
    }
    return line;
}

void BreakpointRule::forgetAfter(const Moment& moment) {
    countedUpTo = std::min(countedUpTo, moment);
    countedStops.erase(countedStops.upper_bound(moment), countedStops.end());
}

} // namespace scurry::debug
