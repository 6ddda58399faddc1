// Rewinding, checksums and the lines of recordings, through the library.
#include "lang/native/native.hpp"
#include "runtime/app/command_line.hpp"
#include "runtime/app/run_through.hpp"
#include "runtime/game/recording/lines.hpp"
#include "runtime/render/render.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/restless_hands.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

using namespace scurry;

namespace {

std::shared_ptr<const Game> load(const Files& files, bool optimise = true) {
    static const auto builtins = std::make_shared<const Builtins>(allCommands());
    GameLoader loader(files, {.optimise = optimise}, builtins);
    std::shared_ptr<const Game> game = loader.load();
    for (const Diagnostic& diagnostic : loader.takeDiagnostics())
        UNSCOPED_INFO(formatDiagnostic(diagnostic));
    REQUIRE(game);
    return game;
}

// `a` and `b` are globals 1 and 2.
std::shared_ptr<const Game> looping(const std::string& eachTick, const std::string& first = "") {
    return load(
        MemoryFiles({{"scripts/main.hss", fmt::format("global variable(1, a, 2, b)\nplotscript, main, begin\n{}\n"
                                                      "while (true) do (\n{}\nwait(1)\n)\nend\n",
                                                      first, eachTick)}}));
}

struct Run {
    explicit Run(std::shared_ptr<const Game> game, AcceleratorFactory accelerator = nullptr, RunOptions options = {})
        : run(std::make_unique<Player>(
                  std::move(game), PlayerOptions{.machine = {.accelerator = accelerator},
                                                 .timeLimit = {},
                                                 .saves = disk,
                                                 .log = [this](auto& error) { output += error.message + '\n'; },
                                                 .print = [this](auto line) { output += std::string(line) + '\n'; }}),
              withHistory(std::move(options))) {}

    static RunOptions withHistory(RunOptions options) {
        options.keepsHistory = true;
        return options;
    }

    void play(std::int64_t ticks, const std::vector<int>& keys = {}) {
        for (input.holdOnly(keys); ticks > 0; --ticks)
            run.tick(input);
    }

    State& state() const { return run.player().state; }
    Value& a() const { return state().machine.global(1); }
    Value& b() const { return state().machine.global(2); }
    std::uint32_t checksum() const { return checksumOf(state()); }

    std::size_t pixels() {
        render(run.world(), canvas);
        const Image image = canvas.image();
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char*>(image.pixels().data()), image.pixels().size() * sizeof(Pixel)});
    }

    std::shared_ptr<MemorySaves> disk = std::make_shared<MemorySaves>();
    std::string output;
    InputSample input;
    Canvas canvas;
    RunThrough run;
};

Recording mustRead(const std::string& text) {
    std::vector<Diagnostic> faults;
    Recording recording = readRecording("test", text, faults);
    INFO(text);
    REQUIRE(!hasErrors(faults));
    return recording;
}

RunOptions replaying(const std::string& text) {
    RunOptions options;
    options.replay = mustRead(text);
    return options;
}

const std::string countsRight = "if (key is pressed(key:right)) then (a += 1)";

} // namespace

TEST_CASE("Each bundled game rewinds to any tick with the same checksums and pixels, however it is compiled") {
    const std::string name = GENERATE("brothers", "coins", "launcher", "robot", "sidescroller", "snake", "village");
    constexpr std::int64_t ticks = 400;
    constexpr std::int64_t ticksBetweenPictures = 19;
    const FolderFiles files(std::string(SCURRY_SOURCE_DIR "/games/") + name);
    const std::shared_ptr<const Game> game = load(files);
    INFO(name);

    // What is expected comes from a run that is never rewound.
    Run plain(load(files, false));
    std::vector<std::uint32_t> checksums;
    std::map<std::int64_t, std::size_t> pictures;
    for (std::int64_t tick = 0; tick <= ticks; ++tick) {
        checksums.push_back(plain.checksum());
        if (tick % ticksBetweenPictures == 1)
            pictures[tick] = plain.pixels();
        moveRestlessly(plain.input, tick);
        plain.run.tick(plain.input);
    }
    CHECK(std::set(checksums.begin(), checksums.end()).size() == checksums.size());

    for (const AcceleratorFactory tier : {AcceleratorFactory(), eagerNativeCode}) {
        Run played(game, tier, replaying(plain.run.recordingSoFar()));
        const auto check = [&](std::int64_t tick) {
            INFO("tick " << tick);
            REQUIRE(played.run.now() == tick);
            REQUIRE(played.checksum() == checksums[tick]);
            if (pictures.contains(tick))
                REQUIRE(played.pixels() == pictures[tick]);
        };
        played.play(ticks);
        for (std::int64_t tick = ticks; tick >= 0; --tick) {
            played.run.seek(tick);
            check(tick);
        }
        for (std::int64_t tick = 1; tick <= ticks; ++tick) {
            played.play(1, {key::Escape});
            check(tick);
        }
        CHECK(played.output == plain.output);
    }
}

TEST_CASE("The checksum covers what saves leave out, and not the layout of the scripts") {
    Run run(looping("n += 1", "variable(n), b := create array(3)"));
    run.play(3);
    const auto change = GENERATE(values<std::function<void(State&)>>({
        [](State& it) { it.world.random.below(2); },
        [](State& it) { it.machine.random(0, 1); },
        [](State& it) { it.world.textBox.text = "a"; },
        [](State& it) { it.world.travel.teleport = Travel::Journey(); },
        [](State& it) { it.world.menus.open.emplace_back(); },
        [](State& it) { it.world.screen.fade.ticks = 1; },
        [](State& it) { it.world.map.walls.set({63, 63}, 1); },
        [](State& it) { it.machine.global(limits::numberedGlobals - 1) = 1; },
        [](State& it) { it.machine.stringSlot(255) = "a"; },
        [](State& it) { it.machine.arrays.find(it.machine.global(2))->back() = 1; },
        [](State& it) { it.machine.stopAll(); },
    }));
    Checksums checksums;
    const std::uint32_t before = checksums.of(run.state());
    Run commented(looping("\n\n  n += 1 # count", "# first\nvariable(n)\nb := create array(3)"));
    commented.play(3);
    CHECK(commented.checksum() == before);
    Run otherLocal(looping("n += 2", "variable(n), b := create array(3)"));
    otherLocal.play(3);
    CHECK(otherLocal.checksum() != before);

    change(run.state());
    CHECK(checksums.of(run.state()) != before);
    CHECK(checksums.of(run.state()) == run.checksum());
}

TEST_CASE("Any input and answers are read back as they were written") {
    std::mt19937 random(1);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const auto anyBytes = [&] {
        std::string bytes(below(6), ' ');
        std::ranges::generate(bytes,
                              [&] { return below(3) == 0 ? "\"\\#\n?"[below(5)] : static_cast<char>(random()); });
        return bytes;
    };
    std::vector<TickRecord> ticks(2000);
    std::string text = headerLines(1);
    InputSample before;
    for (std::int64_t tick = 0; auto& [input, answers] : ticks) {
        for (KeySet* keys : {&input.held, &input.struck, &input.held})
            keys->add(1 + below(below(2) == 0 ? 3 : slotCount - 1));
        input.mouseHeld = static_cast<std::uint8_t>(below(32));
        input.mouseStruck = static_cast<std::uint8_t>(below(32));
        input.numLock = below(2) == 0;
        input.interrupted = below(2) == 0;
        input.typed = anyBytes();
        input.mouse = {below(3) - 1, below(2)};
        input.wheel = below(3) - 1;
        PadSample& pad = input.pads[below(playerCount)];
        pad.connected = below(2) == 0;
        pad.axes[below(axis::Count)] = static_cast<std::int16_t>(below(2001) - 1000);
        answers.clock = {{static_cast<ClockReading>(below(9)), static_cast<Value>(random()), 1 + below(2)}};
        answers.slots = {{1, SlotAnswer::Kind::Holds, anyBytes()}, {2}, {3, SlotAnswer::Kind::Unwritable, "full"}};
        text += inputLines(tick, before, input) + answerLines(tick, answers);
        before = input;
        ++tick;
    }
    const Recording recording = mustRead(text);
    CHECK(recording.length == std::ssize(ticks));

    // Appended in pieces, most of it goes to the temporary file.
    Spool spool;
    for (std::size_t offset = 0; offset < text.size(); offset += 1000)
        spool.append(std::string_view(text).substr(offset, 1000));
    Playhead playhead;
    for (std::int64_t tick = 0; const TickRecord& expected : ticks) {
        playhead.read(spool, tick++);
        REQUIRE(playhead.record.input == expected.input);
        REQUIRE(playhead.record.answers == expected.answers);
    }
    spool.truncate(10);
    spool.append("!");
    CHECK(spool.read(0) == text.substr(0, 10) + '!');
}

TEST_CASE("After a rewind, play goes on with the recorded input or with new input") {
    const Scratch folder;
    RunOptions options;
    options.recordTo = (folder.path / "a.rec").string();
    const auto game = looping(countsRight + ", b += microseconds, mod, 7");
    Run run(game, nullptr, options);
    run.play(100, {key::Right});
    const Value b = run.b();
    run.run.seek(40);
    CHECK(run.a() == 40);
    run.play(60);
    CHECK(run.a() == 100);
    CHECK(run.b() == b);
    CHECK(!run.run.hasRecordedInput());

    const int branch = GENERATE(0, 1, 31, 32, 33, 70, 96, 99);
    run.run.seek(branch);
    run.run.dropFuture();
    CHECK(run.run.latest() == branch);
    run.play(50);
    CHECK(run.a() == branch);
    run.run.finish();

    // The file has only the line of play that was kept, with a checksum for each of its ticks.
    Run replay(game, nullptr, replaying(folder.read("a.rec")));
    for (; !replay.run.over(); replay.play(1))
        REQUIRE(replay.run.options.replay->checksOf(replay.run.now()));
    CHECK(replay.output.empty());
    CHECK(replay.checksum() == run.checksum());
}

TEST_CASE("Ticks that are run again are silent, and see the saves as they were without touching them") {
    Run run(looping("a += 1, b := save slot used(1)\n"
                    "if (a == 5 && key is pressed(key:s)) then (save in slot(1), trace value(a), b := 1 / (b * 0))"));
    run.play(10, {31});
    const std::string output = run.output;
    CHECK_THAT(output, says("a = 5") && says("zero"));
    CHECK(run.b() == 1);

    run.disk->files[1] += ' ';
    const auto files = run.disk->files;
    run.run.seek(3);
    CHECK(run.b() == 0);
    run.play(7);
    CHECK(run.b() == 1);
    CHECK(run.output == output);
    CHECK(run.disk->files == files);

    run.disk->files[1].pop_back();
    run.run.seek(3);
    run.run.dropFuture();
    run.play(7);
    CHECK(run.b() == 0);

    // What another program does to the file is seen.
    run.disk->files[1] += ' ';
    run.play(1);
    CHECK(run.b() == 1);
}

TEST_CASE("Changes from outside are a part of history") {
    const auto slow = looping(countsRight);
    const auto fast = looping("if (key is pressed(key:right)) then (a += 10)");
    Run run(slow);
    run.play(20, {key::Right});
    run.b() = 7;
    run.run.noteChange();
    run.play(10, {key::Right});
    REQUIRE(run.run.adopt(fast).empty());
    run.play(10, {key::Right});
    CHECK(run.a() == 130);
    CHECK_THAT(run.run.recordingSoFar(), says("\n20 changed\n"));

    run.run.seek(10);
    CHECK(run.run.player().game == slow);
    CHECK(run.b() == 0);
    SECTION("The past is shown as it was played") {
        run.play(30);
        CHECK(run.a() == 130);
        CHECK(run.b() == 7);
        CHECK(run.run.player().game == fast);
    }
    SECTION("The recorded input plays on the newest code") {
        REQUIRE(run.run.adopt(run.run.newestGame()).empty());
        run.play(35);
        CHECK(run.a() == 310);
        run.run.seek(12);
        CHECK(run.a() == 30);
    }
    SECTION("All the input plays on new code from the start") {
        run.run.replayFromStart(looping(countsRight + ", trace value(a), b += 2"));
        CHECK(run.b() == 20);
        CHECK(run.output.empty());
        CHECK(!run.run.wasChanged());
        run.play(35);
        CHECK(run.a() == 40);
    }
}

TEST_CASE("A tick can be changed or abandoned in its middle") {
    struct Meddler : Frontend {
        void onTrace(std::string_view /*line*/) override {
            if (action)
                std::exchange(action, {})();
        }
        std::function<void()> action;
    } meddler;
    Run run(looping("b := microseconds, trace value(b), " + countsRight));
    run.run.setFrontend(&meddler);
    run.play(5, {key::Right});

    Value reading = 0;
    meddler.action = [&] {
        reading = run.b();
        run.run.abandonTick();
        run.run.player().stop();
    };
    run.play(1, {key::Right});
    CHECK(run.run.now() == 5);
    CHECK(!run.run.over());
    run.play(1);
    CHECK(run.a() == 6);
    CHECK(run.b() == reading);

    meddler.action = [&] {
        run.a() = 100;
        run.run.noteChange();
    };
    run.play(3, {key::Right});
    run.run.seek(0);
    run.play(9);
    CHECK(run.a() == 103);
}

TEST_CASE("A rewind revives a game that is over") {
    Run run(looping("a += 1, if (a == 10) then (game over)"));
    run.play(50);
    REQUIRE(run.run.over());
    run.run.seek(5);
    CHECK(!run.run.over());
    run.run.seek(1000);
    CHECK(run.run.over());
    CHECK(run.a() == 10);
}

TEST_CASE("History reaches back a minute within its memory, however large the state") {
    // In the second, every page of 12 MB differs from tick to tick.
    const std::string eachTick = GENERATE("b[a] := a", "for (i, 0, 2999999, 1000) do (b[i] := a)");
    Run run(looping("a += 1, " + eachTick, "variable(i), override tick milliseconds(200), b := create array(3000000)"));
    constexpr int minute = 300;
    for (int tick = 1; tick <= 4 * minute; ++tick) {
        run.play(1);
        REQUIRE(run.run.historyBytes() <= History::mostBytes);
        REQUIRE(run.run.earliest() <= std::max(0, tick - minute));
    }
    CHECK(run.run.earliest() >= minute);
    const std::uint32_t last = run.checksum();
    run.run.seek(3 * minute);
    CHECK(run.a() == 3 * minute);
    run.play(minute);
    CHECK(run.checksum() == last);
}

TEST_CASE("A state too large for history still plays") {
    Run run(looping("a += 1",
                    "variable(i, j)\n"
                    "for (j, 1, 3) do (b := create array(5000000), for (i, 0, 4999999, 1000) do (b[i] := 1))"));
    run.play(200);
    CHECK(run.run.historyBytes() <= History::mostBytes);
    run.run.noteChange();
    CHECK(run.run.earliest() == 200);
    run.run.seek(0);
    run.play(1);
    CHECK(run.a() == 201);
}
