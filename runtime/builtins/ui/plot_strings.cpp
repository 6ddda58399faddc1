#include "runtime/builtins/slices/slice_arguments.hpp"
#include "runtime/builtins/ui/script_text.hpp"
#include "runtime/builtins/ui/topics.hpp"

#include <fmt/format.h>

namespace scurry {

template <>
struct Argument<PlotString> {
    static PlotString& from(Call& call, Value id) {
        call.machine.stringSlot(id); // Refuses a number that is no string's.
        return Context<World>::from(call).plotStrings.byId[static_cast<std::uint8_t>(id)];
    }
};

namespace {

// The standard's default for a coordinate that may be left out.
constexpr int unspecified = -654'321;

Point orElse(Point given, Point fallback) {
    return {given.x == unspecified ? fallback.x : given.x, given.y == unspecified ? fallback.y : given.y};
}

Point screenCentre(const World& world) {
    return {world.screen.size.width / 2, world.screen.size.height / 2};
}

void showAt(PlotString& string, Point point, std::size_t lengthToCentre = 0) {
    string.position = point - Point{static_cast<int>(lengthToCentre) * Font::glyphSize / 2, 0};
    string.visible = true;
}

void showInCorner(World& world, std::string_view text) {
    world.plotStrings.corner = text.substr(0, PlotStrings::maxShownLength);
}

void startPrompt(World& world, PlotString& string, Point given) {
    const bool staysPut = string.visible && given.y == unspecified;
    string.prompt = {staysPut ? string.position : orElse(given, screenCentre(world) + Point{0, Font::lineHeight}),
                     string.visible, std::exchange(world.input.textEnabled, true)};
}

// Returns whether the player accepted the text, once they have accepted or refused it.
std::optional<bool> takeTyping(World& world, StringSlot& text) {
    Keys& keys = world.input.keys;
    if (keys.state(key::Backspace).pressed() && !text.text().empty())
        text.edit().pop_back();
    text.append(world.input.typed);
    const bool accepted = keys.state(key::AnyEnter).fresh() || keys.state(key::PadA).fresh();
    const bool refused = keys.state(key::Escape).fresh() || keys.state(key::PadB).fresh();

    // These keys are the prompt's: a space must not talk to an NPC, nor Escape open the menu.
    keys.consume(key::Use);
    keys.consume(key::Menu);
    return accepted || refused ? std::optional(accepted) : std::nullopt;
}

Wait inputString(World& world, Poll poll, StringSlot text, int maxLength, bool keep, bool centre, int x, int y) {
    PlotString& string = world.plotStrings.byId[static_cast<std::uint8_t>(text.id)];
    if (poll.first()) {
        startPrompt(world, string, {x, y});
        if (!keep)
            text.edit().clear();
    }
    const std::optional<bool> accepted = poll.first() ? std::nullopt : takeTyping(world, text);
    const std::size_t limit = maxLength < 0 ? world.screen.size.width / Font::glyphSize : maxLength;
    text.edit().resize(std::min(text.text().size(), limit));
    showAt(string, string.prompt.anchor, centre ? text.text().size() : 0);
    string.prompt.caretDue = !accepted;
    if (accepted) {
        string.visible = string.prompt.wasVisible;
        world.input.textEnabled = string.prompt.textWasEnabled;
    }
    return Wait::until(accepted.has_value(), accepted.value_or(false) ? 1 : 0);
}

void addCornerCommands(Builtins& builtins) {
    builtins.add("show string", {"string"}, "Shows a copy of a string at the bottom left of the screen.", showInCorner);
    builtins.add(
        "show value", {"values"}, "Shows numbers at the bottom left of the screen.", [](World& world, Rest values) {
            const std::vector<Value> all = values.values();
            showInCorner(world, all.size() == 1 ? std::to_string(all[0]) : fmt::format("{:>3}", fmt::join(all, " ")));
        });
    builtins.add("show value of internal", {"pairs"},
                 "What `show value of` becomes: shows expressions and their values.",
                 [](World& world, Machine& machine, Rest pairs) {
                     std::string line;
                     for (int i = 0; i + 1 < pairs.size(); i += 2)
                         line += fmt::format("{}{}={}", i == 0 ? "" : ", ", machine.text(pairs[i]), pairs[i + 1]);
                     showInCorner(world, line);
                 });
    builtins.add("show no value", {}, "Clears what `show string` or `show value` is showing.",
                 [](World& world) { showInCorner(world, ""); });
}

} // namespace

void addPlotStringCommands(Builtins& builtins) {
    builtins.topic("Strings on screen");
    addCornerCommands(builtins);
    builtins.add("show string at", {"string", "x", "y"},
                 "Shows a string, and any later changes to it, with its top left at a point of the screen.",
                 [](PlotString& string, int x, int y) { showAt(string, {x, y}); });
    builtins.add("center string at", {"string", "x", "y"},
                 "Shows a string centred on a point, by default the middle of the screen, at its present length.",
                 [](Call& call, World& world, int id, int x, int y) {
                     showAt(Argument<PlotString>::from(call, id), orElse({x, y}, screenCentre(world)),
                            call.machine.text(id).size());
                 });
    builtins.add("hide string", {"string"}, "Takes a string off the screen.",
                 [](PlotString& string) { string.visible = false; });
    builtins.add("string is visible", {"string"}, "Returns whether a string is on the screen.",
                 [](PlotString& string) { return string.visible; });
    builtins.add("position string", {"string", "x", "y"}, "Moves a string's top left corner without showing it.",
                 [](PlotString& string, int x, int y) { string.position = {x, y}; });
    builtins.add("string x", {"string"}, "Returns the x of a string's left edge.",
                 [](PlotString& string) { return string.position.x; });
    builtins.add("string y", {"string"}, "Returns the y of a string's top edge.",
                 [](PlotString& string) { return string.position.y; });
    builtins.add("string style", {"string", "style"}, "Draws a string as string:outline or string:flat.",
                 [](PlotString& string, bool flat) { string.flat = flat; });
    builtins.add("string color", {"string", "color", "background"},
                 "Sets a string's colour (-1 for the default) and the background that it has when flat (0 for none).",
                 [](PlotString& string, Colour colour, Colour background) {
                     string.colour = colour == -1 ? ui::text : colour.value;
                     string.background = background;
                 });
    builtins.add("expand string", {"string", "save slot"}, "Fills in the codes in a string, such as ${V1}.",
                 [](EngineHost& host, Machine& machine, StringSlot string, InRange<0, SaveSlots::count> slot) {
                     string.assign(CodeFiller(host, machine, slot)(string.text()));
                 });
    builtins.add("input string", {"string", "max length", "use current", "center", "x", "y"},
                 "Waits while the player types into a string. Returns true for Enter and false for Escape.",
                 inputString);
}

} // namespace scurry
