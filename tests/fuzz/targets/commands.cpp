#include "tests/fuzz/targets/commands.hpp"

#include "lang/native/native.hpp"
#include "lang/vm/observer.hpp"
#include "runtime/game/save_format.hpp"
#include "tests/fuzz/targets/targets.hpp"

#include <fmt/ranges.h>

namespace scurry::fuzz {
namespace {

constexpr int resultGlobal = 9;
constexpr int restCount = 2; // How many arguments stand for all the rest, in a variadic command.

constexpr Value edges[] = {
    INT32_MIN, INT32_MIN + 1, -(1 << 30), -65536,         -32768,         -301,          -2,
    -1,        255,           256,        1000,           4096,           32767,         65536,
    99'999,    1 << 24,       1 << 30,    INT32_MAX / 20, INT32_MAX - 19, INT32_MAX - 1, INT32_MAX};

int argumentCount(const Builtin& command) {
    return command.fixedCount() + (command.variadic ? restCount : 0);
}

// The game, with a script for each command that passes its own arguments on. A tier knows where the world's
// storage is before the command and writes to it after, so the tiers differ if the command moved it and did not say.
struct Arena {
    Arena() {
        std::string text = fmt::format("global variable({}, result)\n", resultGlobal);
        for (int index = 0; const Builtin& command : allCommands()->all()) {
            std::vector<std::string> names(argumentCount(command));
            for (int i = 0; std::string& name : names)
                name = fmt::format("a{}", i++);
            text += fmt::format("script, call {0}\n{1}\n(use shortcuts, result := {2}({1}), use shortcuts)\n", index++,
                                fmt::join(names, ", "), command.name);
        }
        text += "script, make, maker, (result := run script by id(maker))\n";
        game = loadGame(*testGame("everything"), text);
        expect(game != nullptr, "a call of each command compiles");
        for (const Script& script : game->program->scripts) {
            if (script.name.starts_with("call "))
                callers.push_back(script.id);
            else if (script.name.starts_with("any "))
                makers[script.name.substr(4)] = script.id;
        }
    }

    std::shared_ptr<const Game> game;
    std::vector<Value> callers;
    std::map<std::string, Value, std::less<>> makers; // By the name of the parameters that they suit.
};

const Arena& arena() {
    static const Arena made;
    return made;
}

template <class... Values>
void trace(fmt::format_string<Values...> format, Values&&... values) {
    if (tracing())
        fmt::print(stderr, "{}\n", fmt::format(format, std::forward<Values>(values)...));
}

} // namespace

CommandTrial::CommandTrial(std::function<int(int)> choose) : choose(std::move(choose)) {
    restart();
}

void CommandTrial::restart() {
    // Observed code takes no shortcuts, so the others are held to the commands themselves.
    const AcceleratorFactory accelerators[] = {observedCode, nullptr, eagerNativeCode};
    for (std::unique_ptr<Trial>& tier : tiers) {
        PlayerOptions options = trialOptions();
        options.timeLimit = {};
        options.machine.accelerator = accelerators[&tier - tiers.data()];
        tier = std::make_unique<Trial>(arena().game, options);
    }
    tick(2);
}

void CommandTrial::compareTranscripts() {
    const auto expected = tiers[0]->transcript;
    for (const auto& tier : tiers)
        if (const auto said = std::exchange(tier->transcript, {}); said != expected)
            expect(false, fmt::format("all tiers say the same: {} and {}", expected, said));
}

Value CommandTrial::run(Value script, const std::vector<Value>& arguments) {
    for (const auto& tier : tiers)
        tier->drive(script, arguments);
    compareTranscripts();
    const Value result = tiers[0]->state.machine.global(resultGlobal);
    for (const auto& tier : tiers)
        expect(result == tier->state.machine.global(resultGlobal), "all tiers give the same result");
    return result;
}

Value CommandTrial::argumentFor(std::string_view parameter) {
    const auto& makers = arena().makers;
    const auto make = [&](auto maker) { return run(arena().game->program->findScript("make")->id, {maker->second}); };
    if (const auto suitable = makers.find(parameter); suitable != makers.end() && choose(5) < 4)
        return make(suitable);
    const int sort = choose(20);
    if (sort < 8)
        return choose(4);
    if (sort < 11)
        return choose(sort == 10 ? 200 : 24);
    if (sort < 17)
        return edges[choose(std::size(edges))];
    if (sort == 17)
        return make(makers.find("stale"));
    if (sort == 18)
        return make(std::next(makers.begin(), choose(static_cast<int>(makers.size()))));
    return results[choose(static_cast<int>(results.size()))];
}

std::vector<Value> CommandTrial::argumentsFor(int index) {
    const Builtin& command = allCommands()->all()[index];
    std::vector<Value> arguments(argumentCount(command));
    for (int i = 0; Value& argument : arguments)
        argument = argumentFor(command.parameters[std::min(i++, command.fixedCount())].name);
    trace("{}({})", command.name, fmt::join(arguments, ", "));
    return arguments;
}

bool CommandTrial::call(int command) {
    lastCommand = command;
    const std::vector<Value> arguments = argumentsFor(command);
    const int earlierErrors = tiers[0]->errorCount;
    if (const Value result = run(arena().callers[command], arguments); result < 0 || result > 9)
        results.push_back(result);
    return tiers[0]->errorCount == earlierErrors;
}

void CommandTrial::changeInput() {
    constexpr int keys[] = {key::Up,   key::Down,   key::Left,     key::Right,     key::Enter, key::Escape,
                            key::PadA, key::PageUp, key::PageDown, key::Backspace, key::End};
    input.holdOnly(std::span{keys + choose(std::size(keys)), static_cast<std::size_t>(choose(2))});
    input.mouse = {choose(100), choose(70)};
    input.mouseStruck = input.mouseHeld = choose(4);
    input.wheel = choose(3) - 1;
    input.typed.assign(choose(2), 'x');
}

void CommandTrial::tick(int count) {
    trace("wait({})", count);
    for (int i = 0; i < count; ++i) {
        for (const auto& tier : tiers)
            tier->tick(input);
        input.forgetEvents();
    }
    compareTranscripts();
    if (tiers[0]->over())
        restart();
}

void CommandTrial::saveAndLoad() {
    trace("# save and load");
    for (const auto& tier : tiers)
        tier->saveAndLoad();
    tick(1);
}

void CommandTrial::step() {
    const int count = static_cast<int>(arena().callers.size());
    const int kind = choose(100);
    if (kind < 40) {
        // Neighbours in the registry work on the same things.
        call((lastCommand + count - 30 + choose(60)) % count);
    } else if (kind < 62) {
        call(choose(count));
    } else if (kind < 70) {
        trace("# triggered, to run in the next tick:");
        const int command = choose(count);
        const std::vector<Value> arguments = argumentsFor(command);
        for (const auto& tier : tiers)
            tier->state.machine.trigger(arena().callers[command], arguments);
    } else if (kind < 99) {
        changeInput();
        tick(kind == 98 ? 30 : 1 + choose(3));
        if (kind < 80) {
            trace("# draw");
            tiers[0]->draw();
        }
    } else {
        saveAndLoad();
    }
}

void CommandTrial::finish() {
    tick(1);
    trace("# draw and save");
    tiers[0]->draw();
    const auto expected = encodeSave(tiers[0]->state.world, {});
    for (std::size_t i = 1; i < tiers.size(); ++i) {
        expect(tiers[i]->state.machine == tiers[0]->state.machine, "all tiers leave the same memory");
        expect(encodeSave(tiers[i]->state.world, {}) == expected, "all tiers leave the same world");
    }
    tiers[0]->saveAndLoad();
}

bool tryCommands(std::string_view bytes) {
    const auto nextByte = [&bytes]() -> int {
        return bytes.empty() ? 0 : static_cast<unsigned char>(std::exchange(bytes, bytes.substr(1))[0]);
    };
    CommandTrial trial([&](int count) {
        const int low = nextByte();
        return (count > 256 ? low + 256 * nextByte() : low) % count;
    });
    while (!bytes.empty())
        trial.step();
    trial.finish();
    return true;
}

} // namespace scurry::fuzz
