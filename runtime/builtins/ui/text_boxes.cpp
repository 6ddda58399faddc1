#include "runtime/builtins/ui/script_text.hpp"
#include "runtime/builtins/ui/topics.hpp"
#include "runtime/world/ui/text_layout.hpp"

namespace scurry {
namespace {

std::string wholeText(const World& world, int box) {
    std::string text;
    for (const Passage& passage : world.assets->ui.boxes.at(box).passages)
        text += passage.text + '\n';
    if (!text.empty())
        text.pop_back();
    return text;
}

std::string lineOf(const World& world, int box, int number) {
    const std::string text = wholeText(world, box);
    LineBreaker lines(text);
    auto line = lines.next();
    for (; line && number > 0; --number)
        line = lines.next();
    return std::string(line.value_or(""));
}

void copyOut(const World& world, Machine& machine, StringSlot string, std::string text, bool expand, bool strip) {
    if (strip) {
        text.erase(0, text.find_first_not_of(" \n"));
        text.erase(text.find_last_not_of(" \n") + 1);
    }
    string.assign(expand ? CodeFiller(world, machine)(text) : text);
}

int currentBox(const World& world) {
    return world.textBox.requested != 0 ? world.textBox.requested : world.textBox.id;
}

using LineNumber = InRange<0, std::numeric_limits<Value>::max()>;

} // namespace

void addTextBoxCommands(Builtins& builtins) {
    builtins.topic("Text boxes");
    builtins.add("show text box", {"box"}, "Opens a text box, without waiting for it to close.",
                 [](World& world, Machine& machine, int box) {
                     return withConsequences(world, machine, [&] { requestTextBox(world, box); });
                 });
    builtins.add("advance text box", {}, "Does what the use key would: turns the page, chooses or closes the box.",
                 [](World& world, Machine& machine) {
                     return withConsequences(world, machine, [&] { advanceTextBox(world); });
                 });
    builtins.add("wait for text box", {},
                 "Waits until the whole chain of boxes has closed. Waits only a tick while box advance is suspended.",
                 [](World& world) { return Wait::until(currentBox(world) < 0 || world.suspended.boxAdvance); });
    builtins.add("current text box", {}, "Returns the box that is open, or -1.", currentBox);
    builtins.add("textbox text", {"string", "box", "expand", "strip"},
                 "Copies a box's text into a string, with a line break between paragraphs.",
                 [](World& world, Machine& machine, StringSlot string, int box, bool expand, bool strip) {
                     copyOut(world, machine, string, wholeText(world, box), expand, strip);
                 });
    builtins.add("textbox line", {"string", "box", "line", "expand", "strip"},
                 "Copies one line of a box into a string, counting from 0. A paragraph is one line, however it wraps.",
                 [](World& world, Machine& machine, StringSlot string, int box, LineNumber line, bool expand,
                    bool strip) { copyOut(world, machine, string, lineOf(world, box, line), expand, strip); });
    builtins.add("string from textbox", {"string", "box", "line", "ignored"},
                 "The older form of `textbox line`, which always expands and strips.",
                 [](World& world, Machine& machine, StringSlot string, int box, LineNumber line, int) {
                     copyOut(world, machine, string, lineOf(world, box, line), true, true);
                 });
}

} // namespace scurry
