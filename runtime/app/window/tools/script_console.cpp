#include "runtime/app/window/tools/script_console.hpp"

#include "lang/text/text.hpp"
#include "runtime/app/run_through.hpp"
#include "runtime/app/values.hpp"
#include "runtime/app/window/page.hpp"
#include "runtime/game/checksum.hpp"
#include "runtime/platform/window.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::size_t linesKept = 500;
constexpr std::size_t longestShown = 1000;
constexpr std::size_t mostCandidates = 30;
constexpr int rowsPerNotch = 3;
constexpr std::string_view prompt = "> ";
constexpr std::string_view greeting = "Type HamsterSpeak, or :watch X, :unwatch X or :clear. Tab completes.";

// The scripts, globals, commands and asset constants whose names start like this, in any case and spacing.
std::set<std::string> namesStarting(const Game& game, const std::string& start) {
    std::set<std::string> names;
    const auto consider = [&, wanted = nameKey(start)](std::string_view name) {
        if (nameKey(name).starts_with(wanted))
            names.insert(toLatin1(name));
    };
    for (const Script& script : game.program->scripts)
        if (script.parent < 0)
            consider(script.name);
    for (const Global& global : game.program->globals)
        consider(global.name);
    for (const Builtin& command : game.program->builtins->all())
        consider(command.name);
    for (const NamedConstant& constant : game.compiledWith.constants)
        consider(constant.name);
    return names;
}

} // namespace

ScriptConsole::ScriptConsole(RunThrough& run, Watches& watches) : run(run), watches(watches) {
    print(greeting, hue::muted);
}

void ScriptConsole::print(std::string_view utf8, Pixel colour) {
    lines.push_front({toLatin1(utf8.substr(0, longestShown)), colour});
    if (lines.size() > linesKept)
        lines.pop_back();
    // Someone who has scrolled back is reading.
    if (scrolled > 0)
        ++scrolled;
}

void ScriptConsole::print(const Diagnostic& diagnostic) {
    const bool inFile = !diagnostic.place.file.empty() && diagnostic.place.file != typedFileName;
    print(inFile ? fmt::format("{}: {}", whereIs(diagnostic.place), diagnostic.message) : diagnostic.message,
          diagnostic.severity == Severity::Error ? hue::alarm : hue::accent);
    for (const Diagnostic::Note& note : diagnostic.notes)
        if (note.message.starts_with("help:"))
            print(note.message, hue::muted);
}

void ScriptConsole::obey(const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::Text)
        editor.insert(gesture.text);
    else if (gesture.kind == Gesture::Kind::Wheel)
        scrolled += gesture.notches * rowsPerNotch;
    else if (gesture.key == key::PageUp || gesture.key == key::PageDown)
        scrolled += gesture.key == key::PageUp ? pageRows : -pageRows;
    else if (gesture.key == key::Enter || gesture.key == key::NumpadEnter)
        carryOut(fromLatin1(editor.enter()));
    else if (gesture.key == key::Tab)
        complete();
    else if (gesture.ctrl && !gesture.alt && gesture.letter == 'v')
        editor.insert(toLatin1(clipboardText()));
    else
        editor.press(gesture);
}

void ScriptConsole::carryOut(const std::string& text) {
    scrolled = 0;
    const std::size_t start = text.find_first_not_of(' ');
    if (start == std::string::npos)
        return;
    print(fmt::format("{}{}", prompt, text), hue::muted);
    if (text[start] == ':') {
        const std::size_t end = std::min(text.find(' ', start), text.size());
        return carryOutOwn(foldCase(text.substr(start, end - start)),
                           text.substr(std::min(text.find_first_not_of(' ', end), text.size())));
    }

    Player& player = run.player();
    const auto before = checksumOf(player.state);
    const Evaluation result = perform(*player.game, player.state, player, text);
    std::fflush(stdout);
    if (result.continues || checksumOf(player.state) != before)
        run.noteChange();
    for (const Diagnostic& error : result.errors)
        print(error);
    if (result.continues)
        print("This runs beside the game's scripts.", hue::muted);
    else if (!hasErrors(result.errors))
        print(showValue(player.state, result.value), hue::accent);
}

void ScriptConsole::carryOutOwn(std::string_view word, const std::string& rest) {
    if (word == ":watch" && !rest.empty()) {
        for (const Diagnostic& error : watches.add(rest, run.player()))
            print(error);
    } else if (word == ":unwatch") {
        if (!watches.remove(rest))
            print("There is no such watch.", hue::alarm);
    } else if (word == ":clear") {
        lines.clear();
    } else {
        print(greeting, hue::muted);
    }
}

void ScriptConsole::complete() {
    const std::string typed = editor.text().substr(0, editor.cursor());
    std::size_t from = typed.find_last_of(",()[]+-*/<>=&|^@$\"") + 1;
    if (from == 0 && typed.starts_with(':'))
        from = typed.find(' ');
    from = typed.find_first_not_of(' ', from);
    if (from == std::string::npos)
        return;
    const std::string start = fromLatin1(typed.substr(from));
    const std::set<std::string> names = namesStarting(*run.player().game, start);
    if (names.empty())
        return;
    const std::string& first = *names.begin();
    const std::string shared(first.begin(), std::ranges::mismatch(first, *names.rbegin()).in1);
    if (names.size() == 1 || nameKey(fromLatin1(shared)).size() > nameKey(start).size())
        return editor.replaceFrom(from, shared);
    const auto end = std::next(names.begin(), std::ptrdiff_t(std::min(names.size(), mostCandidates)));
    print(fromLatin1(fmt::format("{}{}", fmt::join(names.begin(), end, ", "), end == names.end() ? "" : ", ...")),
          hue::cool);
}

void ScriptConsole::drawPrompt(Cover& cover, Rect box) const {
    cover.canvas().fill(box, hue::raised);
    const Point corner = box.corner() + Point{Cover::padding, Cover::padding};
    const int x = cover.writeUpTo(prompt, corner, box.right(), hue::accent);
    const auto columns = static_cast<std::size_t>((box.right() - x) / Cover::glyph - 1);
    const std::size_t first = editor.cursor() - std::min(editor.cursor(), columns);
    cover.write(editor.text().substr(first, columns), {x, corner.y}, hue::bright);
    const int cursorX = x + static_cast<int>(editor.cursor() - first) * Cover::glyph;
    cover.canvas().fill({cursorX - 1, corner.y - 1, 1, Cover::line}, hue::accent);
}

void ScriptConsole::draw(Cover& cover, Rect& room) {
    Rect box = cutTop(room, std::max(cover.area().height * 2 / 5, 7 * Cover::line));
    drawPrompt(cover, cutBottom(box, Cover::glyph + 2 * Cover::padding));
    const Rect inside = cover.panel(box);
    pageRows = std::max(1, inside.height / Cover::line);

    std::vector<std::pair<std::string_view, Pixel>> rows; // From the bottom up.
    for (auto line = lines.begin(); line != lines.end() && std::ssize(rows) < scrolled + pageRows; ++line) {
        const auto bottom = std::ssize(rows);
        LineBreaker breaker(line->text, inside.width);
        while (const auto row = breaker.next())
            rows.emplace(rows.begin() + bottom, *row, line->colour);
    }
    const int count = static_cast<int>(rows.size());
    scrolled = std::clamp(scrolled, 0, std::max(0, count - pageRows));
    for (int row = 0; row < pageRows && scrolled + row < count; ++row)
        cover.write(rows[scrolled + row].first, {inside.x, inside.bottom() + 2 - (row + 1) * Cover::line},
                    rows[scrolled + row].second);
}

} // namespace scurry
