#include "runtime/world/ui/text_box.hpp"

#include "runtime/world/ui/box_layout.hpp"
#include "runtime/world/ui/controls.hpp"
#include "runtime/world/ui/ui.hpp"
#include "runtime/world/world.hpp"

#include <utility>

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr int maxJumps = 10'000;
constexpr int maxPageTicks = 1'000'000;

const Dialogue& currentDialogue(const World& world) {
    return world.assets->ui.boxes.at(world.textBox.id);
}

void close(TextBox& box) {
    box = {.requested = box.requested};
}

// Carries out actions up to the first that jumps or stops, and returns that one.
const BoxAction* perform(World& world, const std::vector<BoxAction>& actions) {
    using enum BoxAction::Kind;
    std::optional<int>& songBefore = world.textBox.songBefore;
    for (const BoxAction& action : actions) {
        if (!world.tags.holds(action.condition))
            continue;
        switch (action.kind) {
        case Goto:
        case Stop: return &action;
        case Run: world.triggers.push_back({action.value}); break;
        case Tag: applyTag(world, action.value); break;
        case Sound: playSound(world, action.value, false, true); break;
        case StopSound: stopSound(world, action.value); break;
        case Music:
            songBefore = songBefore.value_or(world.audio.currentSong());
            playSong(world, action.value);
            break;
        case RestoreMusic: playSong(world, songBefore.value_or(world.audio.currentSong())); break;
        case Door: useDoor(world, action.value); break;
        case Menu: openMenu(world, action.value); break;
        }
    }
    return nullptr;
}

void startPage(TextBox& box, std::size_t start) {
    box.pageStart = start;
    box.pageTicks = 0;
    box.hurried = false;
}

// Reads on from a passage, after the actions of the choice just made, until there is text to show or the chain ends.
bool readOn(World& world, int id, int passage, const BoxAction* exit) {
    for (int jumps = 0; jumps <= maxJumps; ++jumps) {
        if (!exit) {
            const Dialogue& dialogue = world.assets->ui.boxes.at(id);
            const bool finished = passage >= std::ssize(dialogue.passages);
            exit = perform(world, finished ? dialogue.closing : dialogue.passages[passage].opening);
            if (!exit && !finished) {
                displayPassage(world, id, passage);
                return true;
            }
        }
        if (!exit || exit->kind == BoxAction::Kind::Stop)
            return false;
        id = std::exchange(exit, nullptr)->value;
        passage = 0;
    }
    throw RuleError(fmt::format("text box '{}' goes round in a circle without showing any text",
                                world.assets->ui.boxes.nameOf(id)));
}

// A failed action ends the chain, or else the player could never get past it.
void continueChain(World& world, int id, int passage, const std::vector<BoxAction>& chosen = {}) {
    try {
        if (!readOn(world, id, passage, perform(world, chosen)))
            close(world.textBox);
    } catch (const RuleError&) {
        close(world.textBox);
        throw;
    }
}

} // namespace

void displayPassage(World& world, int id, int passage) {
    TextBox& box = world.textBox;
    box.id = id;
    box.passage = passage;
    const Dialogue& dialogue = currentDialogue(world);
    box.speaker = dialogue.passages[passage].look.speaker;
    box.text = dialogue.passages[passage].text;
    box.options.clear();
    if (passage + 1 == std::ssize(dialogue.passages))
        for (int index = 0; index < std::ssize(dialogue.choices); ++index)
            if (world.tags.holds(dialogue.choices[index].condition))
                box.options.push_back({index, dialogue.choices[index].text});
    box.codesPending = true;
    box.cursor = 0;
    startPage(box, 0);
}

const Passage& currentPassage(const World& world) {
    return currentDialogue(world).passages[world.textBox.passage];
}

bool textBoxIsOpen(const World& world) {
    return world.textBox.open();
}

void showTextBox(World& world, int id) {
    if (id == 0)
        return;
    world.assets->ui.boxes.at(id); // A wrong number must not close the box that is open.
    continueChain(world, id, 0);
}

void requestTextBox(World& world, int id) {
    if (world.session.preferences[Preference::ImmediateTextBoxes])
        showTextBox(world, id);
    else
        world.textBox.requested = id;
}

void openRequestedTextBox(World& world) {
    showTextBox(world, std::exchange(world.textBox.requested, 0));
}

void advanceTextBox(World& world) {
    TextBox& box = world.textBox;
    if (!box.open())
        return;
    if (const BoxLayout layout = layOutTextBox(world); !layout.lastPage) {
        startPage(box, box.pageStart + layout.page.size());
    } else if (box.options.empty()) {
        continueChain(world, box.id, box.passage + 1);
    } else {
        playUiSound(world, UiSound::Accept);
        continueChain(world, box.id, box.passage + 1,
                      currentDialogue(world).choices[box.options[box.cursor].choice].actions);
    }
}

void controlTextBox(World& world) {
    TextBox& box = world.textBox;
    // The key that opened the box must not also act on it.
    if (!box.open() || box.pageTicks == 0)
        return;
    const int step = stepBetween(world, key::GoUp, key::GoDown);
    const bool used = world.input.keys.triggered(key::Use) && !world.suspended.boxAdvance;
    if (step == 0 && !used)
        return;

    const BoxLayout layout = layOutTextBox(world);
    if (!layout.ready) {
        box.hurried = box.hurried || used;
        return;
    }
    if (step != 0 && layout.lastPage && box.options.size() > 1 && !world.suspended.textBoxControls) {
        box.cursor = floorModulo(box.cursor + step, static_cast<int>(box.options.size()));
        playUiSound(world, UiSound::Cursor);
    }
    if (used) {
        world.input.keys.consume(key::Use);
        advanceTextBox(world);
    }
}

void revealText(World& world) {
    constexpr int millisecondsPerBlip = 65;
    TextBox& box = world.textBox;
    if (!box.open())
        return;
    if (box.pageTicks % world.session.ticksIn(millisecondsPerBlip) == 0) {
        if (const BoxLayout layout = layOutTextBox(world); layout.revealed < layout.page.size())
            playUiSound(world, UiSound::Letter);
    }
    box.pageTicks = std::min(box.pageTicks + 1, maxPageTicks);
}

} // namespace scurry
