#include "runtime/app/debug/changes.hpp"

namespace scurry::debug {
namespace {

// Keeps typed statements from the clock and the saves, whose answers history holds for the tick's own scripts.
class ConsoleHost final : public EngineHost {
public:
    ConsoleHost(Player& player, const Print& printer) : player(player), printer(printer) { world = player.world; }

    void print(std::string_view line) override { printer(line); }
    Array* extraData(Value handle) override { return player.extraData(handle); }
    Value seedRandom(Value seed) override { return seed != 0 ? player.seedRandom(seed) : throw refusal(); }
    Value readClock(ClockReading) override { throw refusal(); }
    SaveSlots& saves() override { throw refusal(); }
    void launch(std::string_view) override { throw refusal(); }
    bool wasLaunched() const override { return player.wasLaunched(); }

private:
    static ScriptError refusal() { return ScriptError("this reaches outside the game, so the debugger cannot run it"); }

    Player& player;
    const Print& printer;
};

} // namespace

Evaluation Change::apply(Player& player, const Print& print) const {
    Evaluation result;
    try {
        const std::vector<Local> locals = Threads(player.state.machine).locals(frame);
        ConsoleHost host(player, print);
        result =
            Expression(*player.game, statements, locals).run(player.state, host, Expression::Changes::Keep, locals);
        if (store && result.errors.empty())
            store(player.state.machine, result.value);
    } catch (const std::runtime_error& reason) {
        result.errors.push_back({.message = reason.what()});
    }
    return result;
}

void ChangeLog::keepBetween(std::int64_t firstTick, const Moment& last) {
    changes.erase(changes.upper_bound(last), changes.end());
    changes.erase(changes.begin(), changes.lower_bound({firstTick}));
}

bool ChangeLog::repeat(Player& player, const Moment& previous, const Moment& now) const {
    const auto first = changes.upper_bound(previous);
    const auto last = changes.upper_bound(now);
    for (auto entry = first; entry != last; ++entry)
        entry->second.apply(player, [](std::string_view) {});
    return first != last;
}

bool ChangeLog::anyIn(std::int64_t tick) const {
    const auto first = changes.lower_bound({tick});
    return first != changes.end() && first->first.tick == tick;
}

} // namespace scurry::debug
