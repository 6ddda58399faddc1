#include "runtime/content/rpg/conversion.hpp"
#include "runtime/world/ui/theme.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr int linesPerBox = 8;
constexpr int lineLength = 38;
constexpr int boxesPerFile = 500;

// The conditions that hold never and always.
constexpr int never = 1;
constexpr int always = -1;

// A character that the dialogue reader drops. It keeps a choice from being empty or from seeming to hold an arrow.
constexpr std::string_view invisible = "\ufe0f";

class BoxWriter {
public:
    BoxWriter(Conversion& game, int number, Lump box) : game(game), number(number), box(box), effects(box.part(305)) {}

    std::string write() {
        text = fmt::format("== box {0}\n@id {0}\n", number);
        addOpening();
        const std::vector<std::string> lines = linesOfText();
        addLook(lines);
        for (const std::string& line : lines)
            text += line.empty() ? "|\n" : fmt::format("| {}\n", line);
        if (flag(0))
            addChoices();
        addClosing();
        return text + '\n';
    }

private:
    bool flag(int bit) const { return box.bit(174, bit); }

    static bool canHold(int condition) { return condition != 0 && condition != never; }

    void add(std::string_view directive, int condition = always) {
        if (condition == always)
            text += fmt::format("@{}\n", directive);
        else if (canHold(condition))
            text += fmt::format("@if {}{}: {}\n", condition < 0 ? "not " : "", std::abs(condition), directive);
    }

    void addAsset(std::string_view directive, const std::string& kind, int id, int condition = always) {
        if (game.has(kind, id))
            add(fmt::format("{} {}", directive, id), condition);
    }

    void addTag(int tag, int condition) {
        if (std::abs(tag) > 1)
            add(fmt::format("{} {}", tag > 0 ? "set" : "clear", std::abs(tag)), condition);
    }

    // A negative target is a script.
    void addJump(int target, int condition) {
        if (target > 0)
            addAsset("goto", "box", target, condition);
        else if (const std::string script = canHold(condition) ? game.scriptOf(-target) : ""; !script.empty())
            add("run " + script, condition);
    }

    void addOpening() {
        if (const int instead = effects.word(1); instead != number) {
            addJump(instead, effects.word(0));
            if (instead < 0)
                add("stop", effects.word(0));
        }
        // If the first tag is the condition, it must change last.
        const bool swapped = std::abs(effects.word(3)) == std::abs(effects.word(2));
        addTag(effects.word(swapped ? 4 : 3), effects.word(2));
        addTag(effects.word(swapped ? 3 : 4), effects.word(2));
        if (const int song = box.word(198); game.has("song", song - 1))
            addAsset("music", "song", song - 1);
        else if (song != 0)
            add("music none");
        addAsset("sound", "sfx", box.word(205) - 1);
        addAsset("menu", "menu", box.word(199), box.word(192));
    }

    std::vector<std::string> linesOfText() const {
        std::vector<std::string> lines;
        for (const Lump line : box.part(0, linesPerBox * lineLength).records(lineLength)) {
            const std::string shown = shownText(line.bytes);
            lines.push_back(shown.substr(0, shown.find_last_not_of(' ') + 1));
        }
        while (lines.size() > 1 && lines.back().empty())
            lines.pop_back();
        return lines;
    }

    void addLook(const std::vector<std::string>& lines) {
        const int shrink = box.word(194);
        const int linesOfRoom = shrink < 0 ? 0 : (88 - 4 * shrink) / 10;
        add(fmt::format("position {}",
                        std::clamp(4 + 4 * box.word(193), -formats::farthestBoxOffset, formats::farthestBoxOffset)));
        add(fmt::format("lines {}", std::max<int>(linesOfRoom, std::ssize(lines))));
        if (flag(1) || !flag(2))
            add(flag(1) ? "frame none" : "frame translucent");
        if (const int colour = box.word(195); colour > 0)
            add(fmt::format("color {}", usableColour(colour)));
        if (const int style = box.word(196); style > 0 && style < ui::boxStyleCount)
            add(fmt::format("style {}", style));
        addBackdrop(box.word(197) - 1);
        addPortrait();
    }

    void addBackdrop(int backdrop) {
        if (!game.has("backdrop", backdrop))
            return;
        const auto holed = game.backdropsWithHoles.find(backdrop);
        if (flag(6) || holed == game.backdropsWithHoles.end())
            return add(fmt::format("backdrop backdrop {}", backdrop));
        if (const std::string path = fmt::format("sprites/opaque backdrop {}.png", backdrop);
            !game.result.files.contains(path))
            game.writePng(path, holed->second, game.master);
        add(fmt::format("backdrop opaque backdrop {}", backdrop));
    }

    void addPortrait() {
        enum Source { None, Sprite, Rank, Slot, Hero };
        const int source = box.word(200);
        if (source == Rank || source == Slot)
            game.leaveOut("portraits of whoever is in a place in the party");
        const auto hero = game.heroPortraits.find(box.word(201));
        const int picture = source == Sprite                                     ? box.word(201)
                            : source == Hero && hero != game.heroPortraits.end() ? hero->second
                                                                                 : -1;
        if (!game.has("portrait", picture))
            return;
        add(fmt::format("portrait portrait {}", picture));
        add(fmt::format("portrait_x {}",
                        std::clamp(box.word(203), -formats::farthestBoxOffset, formats::farthestBoxOffset)));
        add(fmt::format("portrait_y {}",
                        std::clamp(box.word(204), -formats::farthestBoxOffset, formats::farthestBoxOffset)));
    }

    void addChoices() {
        for (int choice = 0; choice < 2; ++choice) {
            std::string caption = shownText(box.part(349 + 18 * choice, 15).bytes);
            for (std::size_t arrow = 0; (arrow = caption.find("->")) != std::string::npos;)
                caption.insert(arrow + 1, invisible);
            text += fmt::format("* {}\n", caption.find_first_not_of(" \t") == std::string::npos ? invisible : caption);
            if (const int tag = box.word(182 + 9 * choice); std::abs(tag) > 1) {
                text += "    ";
                addTag(tag, always);
            }
        }
    }

    // Each change is a hero's number plus one, with a sign for its direction.
    void addPartyChanges() {
        std::vector<std::string> statements;
        const auto change = [&](int word, std::string_view positive, std::string_view negative) {
            if (const int hero = effects.word(word); game.has(heroKind, std::abs(hero) - 1))
                statements.push_back(fmt::format("{} hero({})", hero > 0 ? positive : negative, std::abs(hero) - 1));
        };
        change(10, "add", "delete");
        change(19, "swap in", "swap out");
        change(20, "unlock", "lock");
        if (statements.empty() || !canHold(effects.word(9)))
            return;
        if (!game.heroTagScript.empty())
            statements.push_back(game.heroTagScript);
        add("run " + game.addScript(fmt::format("party after box {}", number), statements), effects.word(9));
    }

    void addClosing() {
        if (flag(3))
            add("music restore");
        if (flag(5))
            addAsset("silence", "sfx", box.word(205) - 1);
        addPartyChanges();
        addAsset("door", "door", effects.word(16), effects.word(15));
        addJump(effects.word(12), effects.word(11));

        for (const auto& [condition, what] : {std::pair{effects.word(5), "battles"},
                                              {effects.word(7), "shops and inns"},
                                              {effects.word(13), "money"},
                                              {effects.word(17), "items"},
                                              {box.word(207), "saving and loading"}})
            if (canHold(condition))
                game.leaveOut(fmt::format("{} in text boxes", what));
    }

    Conversion& game;
    int number;
    Lump box;
    Lump effects; // Pairs of a condition and what it allows.
    std::string text;
};

} // namespace

std::vector<Lump> boxRecords(const Conversion& game) {
    return Conversion::wholeRecords(game.lumps.require(game.own("say")), game.recordSize(Sized::Boxes),
                                    game.general.word(39));
}

void convertDialogue(Conversion& game) {
    const std::vector<Lump> boxes = boxRecords(game);
    for (int first = 0; first < std::ssize(boxes); first += boxesPerFile) {
        std::string text;
        for (int number = first; number < first + boxesPerFile; ++number)
            if (game.has("box", number))
                text += BoxWriter(game, number, boxes[number]).write();
        if (!text.empty())
            game.write(fmt::format("dialogue/boxes from {:05}.txt", first), std::move(text));
    }
}

} // namespace scurry::rpg
