// The devices as the game sees them on this tick. It follows from the samples alone, so it can be replayed.
#pragma once

#include "runtime/world/input/sample.hpp"
#include "runtime/world/session.hpp"

#include <optional>

namespace scurry {

struct KeyState {
    enum Bit : std::uint8_t { Down = 1, Pressed = 2, Fresh = 4 };

    bool active() const { return bits != 0; } // Held, or tapped within the tick.
    bool down() const { return (bits & Down) != 0; }
    bool pressed() const { return (bits & Pressed) != 0; } // Newly, or by repeating.
    bool fresh() const { return (bits & Fresh) != 0; }

    std::uint8_t bits = 0;
};

class Keys {
public:
    void update(const InputSample& sample, const Session& session);

    // A key, a pad button or a control such as key::Use, for one player or with 0 for any.
    KeyState state(int scancode, int player = 0) const;

    // The same, but unless the game says otherwise a pad also works the arrow keys, Enter and Escape, for scripts
    // written with no pad in mind.
    KeyState stateForScripts(int scancode, int player = 0) const;

    // For the engine's own use, menu and cancel, which repeat only if the game asks for that.
    bool triggered(int control) const { return useRepeats ? state(control).pressed() : state(control).fresh(); }

    // Counts the whole of the present tick. 0 if the key is up.
    int millisecondsHeld(int scancode, int player = 0) const;

    // The lowest scancode that has any of these bits, or 0. Lock keys do not count, and Alt only as key::FilteredAlt.
    int firstWith(std::uint8_t bits) const;

    // Of the directions that are active, the one pressed last, unless the game gives them a fixed order.
    std::optional<Direction> newestDirection() const;

    // Hides this tick's press of a key or control from whatever looks next. It stays down, and starts to repeat anew.
    void consume(int scancode);

private:
    void forEachSlot(int scancode, int player, bool forScripts, auto visit) const;
    KeyState combined(int scancode, int player, bool forScripts) const;
    void filterAlt(KeySet& held, KeySet& struck, bool interrupted);
    void addRepeats();

    std::array<std::uint8_t, slotCount> states{};
    std::array<std::int64_t, slotCount> downSince{};
    KeySet active;        // The slots whose state is not 0.
    std::int64_t now = 0; // In microseconds, counted by ticks.
    int tickLength = 0;
    bool altPending = false;
    bool keypadNavigates = true;

    // From the game's preferences.
    bool padAsKeys = true;
    bool keypadMerged = false;
    bool fixedPriority = false;
    bool useRepeats = false;
};

struct Mouse {
    void update(const InputSample& sample);

    bool down(MouseButton button) const { return has(held, button); }
    bool clicked(MouseButton button) const { return has(clicks, button); }
    bool released(MouseButton button) const { return has(releases, button); }

    // Moves the pointer, as far as `region` allows, until the player moves it again.
    void put(Point target);

    Point position;
    bool moved = false;  // By the player, on this tick.
    bool wasPut = false; // On this tick. A window then moves the real pointer.
    int wheel = 0;
    std::uint8_t held = 0;
    std::uint8_t clicks = 0;
    std::uint8_t releases = 0;
    Point lastSampled;

    bool enabled = false; // Buttons trigger the on-keypress script.
    bool cursorHidden = false;
    std::optional<Rect> region;

    void fields(auto& visit) {
        visit("enabled", enabled);
        visit("cursorHidden", cursorHidden);
        visit("region", region);
    }

private:
    static bool has(std::uint8_t buttons, MouseButton button) { return (buttons >> static_cast<int>(button) & 1) != 0; }
};

struct Input {
    // The first step of every tick.
    void update(const InputSample& sample, const Session& session);

    // Whether the on-keypress script is due.
    bool anythingPressed() const;

    // Within axis::limit either way. For player 0, that of the pad on which it is furthest from rest.
    int axisPosition(int axisNumber, int player) const;

    Keys keys;
    Mouse mouse;
    std::array<PadSample, playerCount> pads;
    std::string typed;        // On this tick, in Latin-1.
    bool textEnabled = false; // Lets scripts read `typed`, and the system compose accented letters.

    void fields(auto& visit) {
        visit("mouse", mouse);
        visit("textEnabled", textEnabled);
    }
};

struct World;

void restoreInput(World& world);

} // namespace scurry
