#include "runtime/app/window/tools/watches.hpp"

#include "lang/text/text.hpp"
#include "runtime/app/values.hpp"
#include "runtime/game/player.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using namespace std::chrono_literals;

// Each runs from where its script is declared to where the next is.
std::vector<std::string> watchTexts(const Program& program) {
    std::vector<Place> places;
    places.reserve(program.watches.size());
    for (const Value watch : program.watches)
        places.push_back(program.placeOf(*program.findScript(watch)));
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < places.size(); ++i) {
        std::string text = toLatin1(places[i].lineText);
        if (i + 1 < places.size() && places[i + 1].line == places[i].line)
            text = text.substr(0, places[i + 1].column - 1);
        text.erase(text.find_last_not_of(", \t") + 1);
        texts.push_back(fromLatin1(text.erase(0, places[i].column - 1)));
    }
    return texts;
}

} // namespace

Watches::Watches(const Game& game) {
    for (std::string& text : watchTexts(*game.program))
        watches.push_back({std::move(text)});
}

std::vector<Diagnostic> Watches::add(const std::string& text, const Player& player) {
    auto expression = std::make_unique<Expression>(*player.game, text);
    if (hasErrors(expression->errors()))
        return expression->errors();
    remove(text);
    watches.push_back({text, player.game, std::move(expression)});
    return {};
}

bool Watches::remove(std::string_view text) {
    const std::string wanted = nameKey(text);
    return std::erase_if(watches, [&](const Watch& watch) { return wanted.empty() || nameKey(watch.text) == wanted; }) >
           0;
}

std::pair<std::string, Pixel> Watches::valueOf(Watch& watch, Player& player) {
    if (watch.game != player.game)
        watch = {watch.text, player.game, std::make_unique<Expression>(*player.game, watch.text)};
    if (watch.tooSlow)
        return {"too slow to watch", hue::muted};
    const auto start = std::chrono::steady_clock::now();
    const Evaluation result = watch.expression->run(player.state, player, Expression::Changes::Undo);
    if (!hasErrors(result.errors))
        return {toLatin1(showValue(player.state, result.value)), hue::accent};
    // An endless loop would hold up every frame.
    watch.tooSlow = std::chrono::steady_clock::now() - start >= 1s;
    return {toLatin1(result.errors.front().message), hue::muted};
}

void Watches::draw(Cover& cover, Rect room, Player& player) {
    constexpr int padding = Cover::padding;
    constexpr int leastValueWidth = 5 * Cover::glyph; // So that the panel does not jitter as values change.
    const int count = std::min(static_cast<int>(watches.size()), (room.height - 3 * padding) / Cover::line);
    if (count <= 0)
        return;
    std::vector<std::pair<std::string, Pixel>> values;
    int nameWidth = 0;
    int valueWidth = leastValueWidth;
    for (Watch& watch : std::span(watches).first(count)) {
        values.push_back(valueOf(watch, player));
        nameWidth = std::max(nameWidth, measureText(toLatin1(watch.text)).width);
        valueWidth = std::max(valueWidth, measureText(values.back().first).width);
    }
    const int mostWidth = room.width - 4 * padding;
    nameWidth = std::min(nameWidth, mostWidth * 2 / 3);
    const int width = std::min(nameWidth + Cover::glyph + valueWidth, mostWidth);
    Rect inside =
        cover.panel({room.x + padding, room.y + padding, width + 2 * padding, count * Cover::line + 2 * padding - 2});
    for (int i = 0; i < count; ++i, inside.y += Cover::line) {
        cover.writeUpTo(toLatin1(watches[i].text), inside.corner(), inside.x + nameWidth, hue::bright);
        cover.writeUpTo(values[i].first, {inside.x + nameWidth + Cover::glyph, inside.y}, inside.right(),
                        values[i].second);
    }
}

} // namespace scurry
