#include "runtime/app/window/tools/reloads.hpp"

#include "runtime/app/output.hpp"
#include "runtime/app/run_through.hpp"
#include "runtime/app/window/page.hpp"
#include "runtime/app/window/tools/actions.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

std::string listOf(const std::vector<std::string>& files) {
    return files.size() <= 2 ? fmt::format("{}", fmt::join(files, " and "))
                             : fmt::format("{} and {} more", files.front(), files.size() - 1);
}

void drawBanner(Cover& cover, Rect& room, std::string_view heading, const std::vector<Diagnostic>& all,
                std::string advice) {
    const Diagnostic& first = all.front();
    if (all.size() > 1)
        advice = fmt::format("{} more in the terminal. {}", all.size() - 1, advice);
    std::vector<std::pair<std::string, Pixel>> lines{{std::string(heading), hue::alarm}, {first.message, hue::bright}};
    if (!first.notes.empty() && first.notes.front().place.file.empty())
        lines.emplace_back(first.notes.front().message, hue::muted);
    if (!first.place.file.empty())
        lines.emplace_back(whereIs(first.place), hue::accent);

    const int width = room.width - 2 * Cover::padding;
    int height = Page::heightOf(first.place) + Page::heightOf(advice, width) + 2 * Cover::padding;
    for (const auto& line : lines)
        height += Page::heightOf(line.first, width);
    Page page(cover, cover.panel(cutTop(room, height)));
    for (const auto& [text, colour] : lines)
        page.write(text, colour);
    page.writeSource(first.place);
    page.write(advice, hue::good);
}

} // namespace

Reloads::Reloads(RunThrough& run, GameSource& source, Notices& notices)
    : run(run), watchedPlayer(&run.player()), notices(notices), reloader(source) {}

bool Reloads::poll() {
    if (&run.player() != watchedPlayer)
        return false;
    // A tick may be under way, so the game is only put by.
    std::optional<ReloadOutcome> outcome = reloader.take();
    if (!outcome)
        return false;
    showAll(outcome->diagnostics);
    faults.clear();
    if (outcome->game) {
        waiting = std::move(outcome->game);
        // Old warnings would otherwise come up at every save.
        for (const Diagnostic& warning : outcome->diagnostics)
            if (std::ranges::any_of(outcome->files,
                                    [&](const auto& file) { return warning.place.file.ends_with(file); })) {
                notices.add(fmt::format("{}: {}", whereIs(warning.place), warning.message), hue::accent);
                break;
            }
        editedFiles = std::move(outcome->files);
        if (editedFiles.empty())
            editedFiles = {"the game"};
    } else {
        std::ranges::copy_if(outcome->diagnostics, std::back_inserter(faults),
                             [](const Diagnostic& one) { return one.severity == Severity::Error; });
    }
    return true;
}

std::shared_ptr<const Game> Reloads::newest() const {
    return waiting && &run.player() == watchedPlayer ? waiting : run.newestGame();
}

bool Reloads::isBehind() const {
    return run.player().game != newest();
}

bool Reloads::apply() {
    const std::vector<std::string> files = std::exchange(editedFiles, {});
    if (!isBehind() && files.empty())
        return false;
    const bool toldAlready = !obstacles.empty() && files.empty();
    obstacles = run.adopt(newest());
    if (!obstacles.empty()) {
        if (!toldAlready)
            showAll(obstacles);
        return false;
    }
    waiting.reset();
    if (!files.empty()) {
        notices.add("Reloaded " + listOf(files), hue::good);
        announce("Reloaded " + listOf(files));
    }
    return true;
}

void Reloads::replayFromStart() {
    const std::shared_ptr<const Game> game = newest();
    waiting.reset();
    obstacles.clear();
    run.replayFromStart(game);
}

void Reloads::draw(Cover& cover, Rect& room) const {
    if (!faults.empty())
        drawBanner(cover, room, "Not reloaded", faults, "The game runs on as it was.");
    else if (!obstacles.empty() && isBehind())
        drawBanner(cover, room, "The running game cannot take this edit", obstacles,
                   hintFor(ToolAction::Id::Replay, "replay your input on the new code"));
}

} // namespace scurry
