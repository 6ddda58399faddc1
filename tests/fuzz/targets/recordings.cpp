#include "lang/text/text.hpp"
#include "runtime/app/run_through.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/fuzz/targets/trial.hpp"

namespace scurry::fuzz {
namespace {

// It asks for everything that a recording can answer.
constexpr const char* listener = R"(
    script, listen, begin
      init mouse, enable input text
      while (true) do (
        events += milliseconds + microseconds + microseconds + system month + seed random
        events += joystick axis(0) + joystick axis(5, 1000, 2) + mouse pixel x + mouse wheel + keyval(key:a)
        get input text(1)
        if (save slot used(1)) then (events += import globals(1, 1))
        if (keypress(key:s)) then (export globals(2, 1, 1))
        if (keypress(key:l)) then (load from slot(1))
        wait
      )
    end)";

std::unique_ptr<Player> makeListener() {
    static const auto game = loadGame(*testGame("everything"), listener);
    auto player = std::make_unique<Player>(game, trialOptions());
    player->state.machine.spawn(game->program->findScript("listen")->id);
    return player;
}

std::optional<Recording> read(std::string text) {
    std::vector<Diagnostic> faults;
    Recording recording = readRecording("fuzz.rec", std::move(text), faults);
    std::ranges::for_each(faults, examine);
    return hasErrors(faults) ? std::nullopt : std::optional(std::move(recording));
}

} // namespace

bool tryRecording(std::string_view bytes) {
    const std::optional<Recording> recording = read(decodeText(bytes));
    if (!recording)
        return false;
    Playhead().read(*recording->text, recording->length);

    RunOptions options;
    (recording->hasVersion ? options.replay : options.input) = recording;
    options.keepsHistory = true;
    options.ticks = 12;
    RunThrough run(makeListener(), options);
    InputSample live;
    while (!run.over())
        run.tick(live);
    run.seek(run.now() / 2);
    run.tick(live);
    expect(read(run.recordingSoFar()).has_value(), "what was recorded can be read");
    if (recording->hasVersion)
        withChecks(*recording, "9xQ2mT");
    return true;
}

} // namespace scurry::fuzz
