#include "runtime/app/testing/test_player.hpp"

#include "runtime/app/output.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/platform/guards.hpp"
#include "runtime/render/render.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

PlayerOptions loggingTo(std::vector<Diagnostic>& failures, PlayerOptions options) {
    options.log = [&failures](const Diagnostic& error) { failures.push_back(error); };
    return options;
}

// Empty if the two are the same.
std::string differenceBetween(const Image& actual, const Image& expected) {
    if (actual.size() != expected.size())
        return fmt::format("the screen is {}x{}, not {}x{}", actual.width(), actual.height(), expected.width(),
                           expected.height());
    int count = 0;
    Point first;
    for (Point at; at.y < actual.height(); ++at.y)
        for (at.x = 0; at.x < actual.width(); ++at.x)
            if (actual.at(at) != expected.at(at) && count++ == 0)
                first = at;
    return count == 0 ? "" : fmt::format("{} pixels differ, the first at ({}, {})", count, first.x, first.y);
}

} // namespace

TestPlayer::TestPlayer(std::shared_ptr<const Game> game, const Script& test, TestOptions options)
    : Player(std::move(game), loggingTo(failures, options.player)), test(test), options(std::move(options)) {}

std::vector<Diagnostic> TestPlayer::run() {
    const Value fibre = state.machine.spawn(test.id, {}, Schedule::Driver);
    for (;; ++ticksPlayed) {
        Deadline::renew();
        state.machine.runSpawned(*this, Schedule::Driver);
        if (!state.machine.isRunning(fibre) || wasStopped())
            break;
        if (ticksPlayed >= options.tickLimit) {
            addFailure(fmt::format("the test has not ended after {} ticks; --ticks allows more", ticksPlayed));
            break;
        }
        tick(input);
        input.forgetEvents();
    }
    if (expectedError)
        addFailure(fmt::format("the expected error \"{}\" did not come", *expectedError));
    return failures;
}

void TestPlayer::addFailure(std::string message) {
    failures.push_back({Severity::Error, game->program->placeOf(test), std::move(message)});
}

bool TestPlayer::report(const Diagnostic& error) {
    const std::optional<std::string> expected = std::exchange(expectedError, std::nullopt);
    if (expected && error.message.contains(*expected))
        return true;
    Diagnostic failure = error;
    if (expected)
        failure.notes.push_back({{}, fmt::format("the test expected an error that says \"{}\"", *expected)});
    failure.notes.push_back({{}, fmt::format("after {} ticks", ticksPlayed)});
    if (game->assets->settings.onlyLogErrors && error.place.file != game->program->placeOf(test).file) {
        show(failure);
        return false;
    }
    return Player::report(failure);
}

void TestPlayer::expectError(std::string part) {
    if (const std::optional<std::string> earlier = std::exchange(expectedError, std::nullopt))
        throw ScriptError(fmt::format("the expected error \"{}\" did not come", *earlier));
    expectedError = std::move(part);
}

const Canvas& TestPlayer::draw() {
    render(state.world, canvas);
    return canvas;
}

void TestPlayer::compareScreenshot(const std::string& name) {
    const auto isPlain = [](unsigned char c) { return std::isalnum(c) != 0 || c == ' ' || c == '-' || c == '_'; };
    if (name.empty() || !std::ranges::all_of(name, isPlain))
        throw ScriptError("a screenshot's name may hold only letters, digits, spaces, '-' and '_'");
    const std::string path = (options.screenshots / (name + ".png")).string();
    // In a stranger's game, any of these files may be a link to one of the user's.
    const FolderFiles disk("", {options.home});
    const auto writeScreen = [&](const std::string& file) {
        if (!disk.allows(file))
            throw ScriptError(fmt::format("{} leads outside the game's folder", file));
        replaceNamedFile(file, screenshotOf(state.world));
    };
    if (options.updateScreenshots)
        return writeScreen(path);
    if (!disk.isFile(path))
        throw ScriptError(fmt::format("there is no {} to compare with: `scurry test --update` makes it", path));
    const std::string difference = differenceBetween(draw().image(), decodePng(disk.read(path)));
    if (difference.empty())
        return;
    const std::string actual = (options.screenshots / (name + ".actual.png")).string();
    writeScreen(actual);
    throw ScriptError(fmt::format("{}: compare {} with {}", difference, actual, path));
}

} // namespace scurry
