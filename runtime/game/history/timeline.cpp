#include "runtime/game/history/timeline.hpp"

#include "runtime/game/recording/lines.hpp"

#include <fmt/format.h>

namespace scurry {

using Access = Outside::Access;

Timeline::Timeline(const Player& first, const TimelineOptions& options)
    : keepsHistory(options.keepsHistory), replay(options.replay), newest(first.game) {
    if (keepsHistory || options.keepsInput || replay || !options.recordTo.empty())
        journal.emplace(first.seed(), options.recordTo);
    if (options.input)
        upcoming.push_back({.text = options.input->text, .hasAnswers = false});
    else if (replay && replay->length > 0)
        upcoming.push_back({.text = replay->text, .end = replay->length, .access = Access::None});
}

void Timeline::tick(InputSample& input) {
    if (player().over())
        return input.forgetEvents();
    if (now() < frontier)
        playAgain();
    else
        playNew(input, Player::Voice::Everything);
    input.forgetEvents();
}

void Timeline::playNew(const InputSample& live, Player::Voice voice) {
    static const Answers none;
    Upcoming* source = upcoming.empty() ? nullptr : &upcoming.front();
    if (source)
        source->playhead.read(*source->text, now());
    else
        replay.reset();
    const InputSample& input = source ? source->playhead.record.input : live;
    if (!journal) {
        play(input);
        switchGames();
        frontier = ++present.tick;
        return;
    }

    if (keepsHistory)
        history.offer(player(), present, journal->here);
    journal->beginTick(now(), input);
    const Access access = source ? source->access : Access::Real;
    run(input, source && source->hasAnswers ? source->playhead.record.answers : none, access, voice);
    if (source && now() + 1 >= source->end)
        upcoming.pop_front();

    const History::Keyframe* keyframe = requests.abandon ? history.find(now()) : nullptr;
    if (!keyframe)
        return record();
    journal->endTick(now(), player().outside->answersWithUnused(), std::nullopt);
    const std::int64_t abandoned = now();
    goTo(*keyframe);
    runUpTo(abandoned);
    frontier = abandoned + 1;
    reopenFuture(access);
}

void Timeline::playAgain() {
    history.offer(player(), present, journal->here);
    const std::int64_t repeated = now();
    Playhead next = journal->here.playhead;
    next.read(journal->text(), repeated);
    run(next.record.input, next.record.answers, Access::None, Player::Voice::Silent);
    if (const History::Keyframe* keyframe = requests.abandon ? history.find(repeated) : nullptr) {
        goTo(*keyframe);
        return runUpTo(repeated);
    }
    if (requests.noteChange || requests.dropFuture) {
        // This is another tick now, so it is recorded afresh.
        reopenFuture();
        upcoming.front().playhead.read(*upcoming.front().text, repeated);
        if (upcoming.front().end == repeated + 1)
            upcoming.pop_front();
        journal->beginTick(repeated, next.record.input);
        return record();
    }
    if (const History::Keyframe* after = history.find(repeated + 1);
        after && after->tick == repeated + 1 && after->followsChange)
        return goTo(*after);
    // A tick that is cut short only this time stays in history as it was played.
    if (player().wasStopped())
        return;
    player().gameToLaunch.reset(); // It failed, or history would not reach back to here.
    journal->here.playhead = std::move(next);
    present = {repeated + 1, present.time + tickLength};
}

void Timeline::run(const InputSample& input, const Answers& answers, Access access, Player::Voice voice) {
    Player& playing = player();
    const auto start = keepsHistory ? std::chrono::steady_clock::now() : std::chrono::steady_clock::time_point();
    tickLength = std::chrono::microseconds(playing.state.world.session.tickMicroseconds);
    requests = {};
    inTick = true;
    playing.voice = voice;
    playing.outside->beginTick(access, answers);
    play(input);
    playing.outside->endTick();
    playing.voice = Player::Voice::Everything;
    inTick = false;
    if (keepsHistory)
        history.spend(std::chrono::steady_clock::now() - start);
}

// Makes the tick that has just been run the last of the journal.
void Timeline::record() {
    // Where a tick is stopped depends on the speed of the computer, so its end cannot be repeated.
    const bool wasStopped = player().wasStopped();
    const bool isRepeatable = !wasStopped && !requests.noteChange && !wasChanged();
    const bool isChecked = replay && !replay->checks.empty();
    std::optional<std::uint32_t> checksum;
    if (isRepeatable && (isChecked || journal->wantsChecksum()))
        checksum = checksums.of(player().state);
    journal->endTick(now(), player().outside->answers(), journal->wantsChecksum() ? checksum : std::nullopt);
    if (checksum && isChecked)
        verify(*checksum);

    const Player* played = &player();
    switchGames();
    present = {now() + 1, present.time + tickLength};
    frontier = now();
    if (&player() != played) {
        hasSwitchedGames = true;
        history.clear();
        newest = player().game;
    }
    if (requests.noteChange)
        noteChange();
    else if (wasStopped && keepsHistory)
        history.noteChange(player(), present, journal->here);
    if (requests.dropFuture)
        dropFuture();
}

void Timeline::verify(std::uint32_t checksum) {
    const Recording::CheckLine* line = replay->checksOf(now());
    if (!line || line->checks.codes.compare((now() - line->checks.first) * Checks::width, Checks::width,
                                            Checks::codeOf(checksum)) == 0)
        return;
    const Diagnostic error{.place = {replay->name, line->line},
                           .message = fmt::format("the replay diverges at tick {}: the game's state after it is not "
                                                  "what was recorded",
                                                  now())};
    replay->checks.clear();
    diverge(error);
}

void Timeline::seek(std::int64_t tick) {
    const std::int64_t wanted = std::clamp(tick, earliest(), latest());
    const History::Keyframe* keyframe = history.find(wanted);
    if (keyframe && (wanted < now() || keyframe->tick > now() || player().wasStopped()))
        goTo(*keyframe);
    runUpTo(wanted);
}

void Timeline::goTo(const History::Keyframe& keyframe) {
    keyframe.snapshot.restore(player());
    present = keyframe;
    journal->here = keyframe.mark;
}

void Timeline::runUpTo(std::int64_t tick) {
    while (now() < std::min(tick, frontier) && !player().over()) {
        const std::int64_t before = now();
        playAgain();
        if (now() == before)
            return;
    }
}

// Turns the ticks after the present back into input that is yet to be played.
void Timeline::reopenFuture(Access access) {
    if (!journal)
        return;
    const auto text = std::make_shared<const Spool>(journal->cut(now()));
    if (now() < frontier)
        upcoming.push_front({text, {.record = journal->here.playhead.record}, frontier, access});
    history.dropAfter(now());
    frontier = now();
}

void Timeline::dropFuture() {
    if (inTick) {
        requests.dropFuture = true;
        return;
    }
    reopenFuture();
    upcoming.clear();
    replay.reset();
}

void Timeline::noteChange() {
    if (inTick) {
        requests.noteChange = true;
        player().voice = Player::Voice::Everything;
    } else if (journal) {
        reopenFuture();
        journal->noteChange(now());
        if (keepsHistory)
            history.noteChange(player(), present, journal->here);
    }
}

void Timeline::abandonTick() {
    if (!inTick)
        return;
    requests.abandon = true;
    player().voice = Player::Voice::Silent;
    player().outside->withdrawAccess();
}

std::vector<Diagnostic> Timeline::adopt(std::shared_ptr<const Game> edited) {
    newest = std::move(edited);
    if (newest == player().game)
        return {};
    std::vector<Diagnostic> obstacles = player().adopt(newest);
    if (obstacles.empty())
        noteChange();
    return obstacles;
}

void Timeline::replayFromStart(std::shared_ptr<const Game> edited) {
    if (!journal)
        throw std::runtime_error("this run has not kept its input");
    const std::int64_t target = now();
    present = {};
    journal->here = journal->start();
    // A game that is launched again could not tell which of the saves on disk this run has made.
    reopenFuture(hasSwitchedGames ? Access::None : Access::ReadOnly);
    history.clear();
    if (replay)
        replay->checks.clear();
    restart(std::move(edited));
    newest = player().game;
    while (now() < target && !player().over()) {
        const std::int64_t before = now();
        playNew({}, Player::Voice::ErrorsOnly);
        if (now() == before)
            return;
    }
}

std::string Timeline::recordingSoFar() const {
    return journal->text().read(0, journal->here.playhead.offset) +
           (inTick ? answerLines(now(), player().outside->answers()) + stopLine(now() + 1) : stopLine(now()));
}

void Timeline::finish() {
    if (journal)
        journal->finish(frontier);
}

} // namespace scurry
