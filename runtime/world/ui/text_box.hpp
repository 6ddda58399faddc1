// The text box that is showing, and its rules.
#pragma once

#include "runtime/world/ui/dialogue.hpp"

#include <optional>

namespace scurry {

struct World;

struct TextBox {
    struct Option {
        int choice = 0; // An index into Dialogue::choices.
        std::string text;
    };

    bool open() const { return id >= 0; }

    int id = -1;
    int requested = 0; // A box that opens after this tick's scripts.
    int passage = 0;

    // Copies from the passage. Only the scripts' side of the engine can fill in their codes.
    std::string speaker;
    std::string text;
    std::vector<Option> options;
    bool codesPending = false;

    std::size_t pageStart = 0; // In `text`.
    int pageTicks = 0;
    bool hurried = false; // The player has asked to see the whole page at once.
    int cursor = 0;
    std::optional<int> songBefore;
};

// The box must be open.
const Passage& currentPassage(const World& world);

// Opens the box at once or, in a game that defers boxes, notes it for `openRequestedTextBox`.
void requestTextBox(World& world, int id);

// Turns the page or, on the last one, takes the selected choice and carries on. Does nothing if no box is open.
void advanceTextBox(World& world);

void revealText(World& world);

} // namespace scurry
