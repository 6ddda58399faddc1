// Each line of a dialogue file is known by how it starts:
//
//     == name     begins a box               @name value  is a directive
//     * text      offers a choice            | text       is one line of text, exactly as written
//     # text      is a comment               (nothing)    ends a paragraph
//
// Any other line is text, and runs on from the line before.
#include "runtime/content/ui/dialogue_reader.hpp"

#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/ui/directives.hpp"
#include "runtime/content/ui/font_reader.hpp"

#include <utility>

#include <fmt/core.h>

namespace scurry {
namespace {

constexpr std::size_t largestFile = 16 << 20;
constexpr std::size_t longestLine = 100'000;
constexpr std::size_t longestSpeaker = 200;
constexpr std::size_t mostChoices = 100;
constexpr std::size_t mostFaults = 100;
constexpr std::string_view blanks = " \t";

bool isChoice(std::string_view line) {
    return line.starts_with("* ") || line.starts_with("*\t");
}

// Pasting brings no-break spaces. They are meant only in text, where they keep words together.
std::string withPlainMarks(std::string_view line) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    std::string plain;
    for (std::string_view rest = line; !rest.empty();) {
        const bool isSpace = rest.starts_with(noBreakSpace);
        plain += isSpace ? ' ' : rest.front();
        rest.remove_prefix(isSpace ? noBreakSpace.size() : 1);
    }
    const std::string_view start = trimmed(plain);
    const bool isMarked =
        start.starts_with("==") || start.starts_with('@') || start.starts_with('#') || isChoice(start);
    return isMarked || start.empty() ? plain : std::string(line);
}

// Builds one box from the lines under its heading.
class BoxReader {
public:
    BoxReader(Loader& loader, std::string_view name, Place heading, BoxLook look)
        : loader(loader), name(name), heading(std::move(heading)), look(std::move(look)) {}

    void read(std::string_view whole, Place where) {
        place = std::move(where);
        const std::string_view line = trimmed(whole);
        indented = whole.find_first_of(blanks) == 0;
        if (line.empty())
            lastLine = Line::Other;
        else if (line.starts_with('@') || isChoice(line))
            readCommand(line);
        else if (line.starts_with('|'))
            addText(line.substr(line.starts_with("| ") ? 2 : 1), Line::Exact);
        else
            addText(line, Line::Flowing);
    }

    void finish() {
        if (unusedLook)
            loader.error(*unusedLook, "this changes how the text after it looks, but there is none in this box");
        if (pinned == 0)
            loader.warning(heading, "box 0 is never shown, because to scripts and NPCs 0 means no box");
        for (const auto& [choice, jump] : jumps)
            box.choices[choice].actions.push_back(jump);
        box.closing = std::move(actions);
        loader.assets.ui.boxes.add(loader.declare("box", name, heading, pinned), name, std::move(box));
    }

private:
    enum class Line { Flowing, Exact, Other };

    void fail(std::string message) const { loader.error(place, std::move(message)); }

    Directive directive(std::string_view line) const {
        if (line.starts_with('@'))
            line.remove_prefix(1);
        const std::size_t end = std::min(line.find_first_of(blanks), line.size());
        return {loader, place, foldCase(line.substr(0, end)), trimmed(line.substr(end))};
    }

    void addText(std::string_view text, Line sort) {
        if (!box.choices.empty())
            return fail("text cannot follow the choices: put it in another box, and '@goto' that");
        if (lastLine == Line::Other)
            box.passages.push_back({std::exchange(actions, {}), look});
        else
            box.passages.back().text += lastLine == Line::Flowing && sort == Line::Flowing ? ' ' : '\n';
        box.passages.back().text += toFontCodes(loader, text, place);
        lastLine = sort;
        unusedLook.reset();
    }

    // A directive or a choice, perhaps behind "@if condition:".
    void readCommand(std::string_view line) {
        lastLine = Line::Other;
        int condition = 0;
        if (const Directive test = directive(line); test.name == "if") {
            const std::size_t colon = test.value.find(':');
            line = colon == std::string_view::npos ? "" : trimmed(test.value.substr(colon + 1));
            if (line.empty() || colon == 0)
                return fail("write a tag, a colon and what to do, as in '@if door open: goto inside'");
            condition = loader.condition(trimmed(test.value.substr(0, colon)), place);
        }
        if (isChoice(line))
            addChoice(trimmed(line.substr(1)), condition);
        else
            addDirective(directive(line), condition);
    }

    void addDirective(const Directive& line, int condition) {
        if (auto action = readAction(line)) {
            action->condition = condition;
            const bool ofChoice = indented && !box.choices.empty() && actions.empty();
            (ofChoice ? box.choices.back().actions : actions).push_back(*action);
            return;
        }
        if (line.name == "id")
            pinned = line.field().integer(1);
        else if (readLook(line, look))
            unusedLook = place;
        else if (line.name != "if")
            return reportUnknown(line);
        if (condition != 0)
            fail(fmt::format("'@{}' cannot depend on a tag: use '@if' to go to another box", line.name));
        if (look.speaker.size() > longestSpeaker) {
            fail(fmt::format("a speaker's name can have no more than {} characters", longestSpeaker));
            look.speaker.clear();
        }
    }

    void addChoice(std::string_view text, int condition) {
        if (box.passages.empty())
            return fail("a choice needs some text before it");
        if (!actions.empty())
            return fail("a directive comes between the text and this choice: indent it to give it to the choice above "
                        "it, or move it before the text or after the last choice");
        if (box.choices.size() == mostChoices)
            return fail(fmt::format("a box can have no more than {} choices", mostChoices));
        const std::size_t arrow = text.rfind("->");
        box.choices.push_back({toFontCodes(loader, trimmed(text.substr(0, arrow)), place), condition});
        if (arrow != std::string_view::npos) {
            const Directive jump{loader, place, "goto", trimmed(text.substr(arrow + 2))};
            jumps[box.choices.size() - 1] = {BoxAction::Kind::Goto, jump.field().reference("box")};
        }
    }

    Loader& loader;
    std::string name;
    Place heading;
    std::optional<int> pinned;
    Dialogue box;

    BoxLook look;
    std::vector<BoxAction> actions;         // Those since the last text.
    std::map<std::size_t, BoxAction> jumps; // The arrow of each choice, which acts after its directives.
    std::optional<Place> unusedLook;
    Line lastLine = Line::Other;
    Place place;
    bool indented = false;
};

void readFile(Loader& loader, const std::string& path, std::string_view text, const BoxLook& look) {
    const std::size_t faultsBefore = loader.diagnostics.size();
    std::optional<BoxReader> box;
    for (Place place = loader.placeOf(path, 1); !text.empty(); ++place.line) {
        const std::string_view written = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(written.size() + 1, text.size()));
        const std::string whole = withPlainMarks(written);
        const std::string_view line = trimmed(whole);
        place.lineText = whole.size() > longestLine ? "" : whole;

        if (loader.diagnostics.size() >= faultsBefore + mostFaults)
            return loader.error(place, "there are too many faults to read the rest of this file");
        if (whole.size() > longestLine) {
            loader.error(place, fmt::format("a line can have no more than {} characters", longestLine));
        } else if (line.starts_with("==")) {
            if (box)
                box->finish();
            const std::string_view name = trimmed(line, "= \t");
            if (name.empty())
                loader.error(place, "this box needs a name, as in '== greeting'");
            box.emplace(loader, name, place, look);
        } else if (line.starts_with('#')) {
            continue;
        } else if (box) {
            box->read(whole, place);
        } else if (!line.empty()) {
            loader.error(place, "this is not in any box: start one with a line such as '== greeting'");
        }
    }
    if (box)
        box->finish();
}

} // namespace

void loadDialogue(Loader& loader, const BoxLook& look) {
    for (const std::string& path : loader.list("dialogue", {".txt"}))
        if (const auto text = loader.readText(path, largestFile))
            readFile(loader, path, *text, look);
}

} // namespace scurry
