#include "runtime/app/window/tools/line_editor.hpp"

#include "runtime/world/input/keys.hpp"

#include <utility>

namespace scurry {
namespace {

constexpr std::size_t longestLine = 10'000;

bool isInWord(char character) {
    return !std::string_view(" ,()[]\"+-*/<>=:").contains(character);
}

} // namespace

void LineEditor::insert(std::string_view typed) {
    std::string added;
    bool broken = false;
    for (const char character : typed.substr(0, longestLine - std::min(line.size(), longestLine))) {
        const bool breaks = character == '\n' || character == '\r';
        if (breaks || (broken && (character == ' ' || character == '\t'))) {
            broken = true;
            continue;
        }
        if (std::exchange(broken, false) && !added.empty())
            added += added.back() == ',' ? " " : ", ";
        added += character == '\t' ? ' ' : character;
    }
    replaceFrom(position, added);
}

void LineEditor::replaceFrom(std::size_t from, std::string_view replacement) {
    line.replace(from, position - from, replacement);
    position = from + replacement.size();
}

std::size_t LineEditor::before(bool byWord) const {
    std::size_t at = position - (position > 0 ? 1 : 0);
    while (byWord && at > 0 && !(isInWord(line[at]) && !isInWord(line[at - 1])))
        --at;
    return at;
}

std::size_t LineEditor::after(bool byWord) const {
    std::size_t at = std::min(position + 1, line.size());
    while (byWord && at < line.size() && !(isInWord(line[at - 1]) && !isInWord(line[at])))
        ++at;
    return at;
}

void LineEditor::recall(std::size_t index) {
    if (recalled + 1 == history.size())
        history.back() = line;
    recalled = std::min(index, history.size() - 1);
    line = history[recalled];
    position = line.size();
}

void LineEditor::press(const Gesture& pressed) {
    // AltGr, which types characters, can arrive as Ctrl+Alt.
    switch (pressed.ctrl && !pressed.alt ? pressed.letter : 0) {
    case 'a': position = 0; return;
    case 'e': position = line.size(); return;
    case 'k': line.erase(position); return;
    case 'u': return replaceFrom(0, "");
    case 'w': return replaceFrom(before(true), "");
    default: break;
    }
    switch (pressed.key) {
    case key::Left: position = before(pressed.ctrl); break;
    case key::Right: position = after(pressed.ctrl); break;
    case key::Home: position = 0; break;
    case key::End: position = line.size(); break;
    case key::Backspace: replaceFrom(before(pressed.ctrl), ""); break;
    case key::Delete: line.erase(position, after(pressed.ctrl) - position); break;
    case key::Up: recall(recalled - (recalled > 0 ? 1 : 0)); break;
    case key::Down: recall(recalled + 1); break;
    default: break;
    }
}

std::string LineEditor::enter() {
    history.pop_back();
    if (!line.empty() && (history.empty() || history.back() != line))
        history.push_back(line);
    recalled = history.size();
    history.emplace_back();
    position = 0;
    return std::exchange(line, {});
}

} // namespace scurry
