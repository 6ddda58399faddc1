#include "runtime/builtins/screen/screen_commands.hpp"

#include "runtime/builtins/engine_host.hpp"
#include "runtime/world/slices/layers.hpp"

namespace scurry {
namespace {

using Index = InRange<0, paletteSize - 1>;
using Component = InRange<0, 2>;
using Level = Clamped<0, 255>;
using AnyLevel = Clamped<-10'000, 10'000>;

// The older commands count each component from 0 to 63.
using OldLevel = Clamped<0, 63>;

int widened(int oldLevel) {
    return oldLevel == 0 ? 0 : oldLevel * 4 + 3;
}

int shiftOf(int component) {
    return 16 - 8 * component;
}

int componentOf(Pixel colour, int component) {
    return static_cast<int>(colour >> shiftOf(component) & 255);
}

const Palette& masterOf(const World& world) {
    return world.assets->graphics.master;
}

Pixel editedColour(const World& world, int index) {
    return world.screen.edits.colour(masterOf(world), index);
}

void setColour(World& world, int index, Pixel colour) {
    world.screen.edits.set(masterOf(world), index, colour);
}

// A fade that has nothing to do costs no tick.
Wait waitForFade(const World& world, Poll poll) {
    const bool running = world.screen.fade.running();
    return poll.first() && !running ? Wait::none() : Wait::until(!running);
}

void addPaletteCommands(Builtins& builtins) {
    builtins.topic("Palettes and fades");
    builtins.add("fade screen out", {"red", "green", "blue"},
                 "Fades to a colour whose components are 0 to 63, pausing the game meanwhile.",
                 [](World& world, Poll poll, OldLevel red, OldLevel green, OldLevel blue) {
                     if (poll.first())
                         fadeOut(world, makePixel(widened(red), widened(green), widened(blue)));
                     return waitForFade(world, poll);
                 });
    builtins.add("fade screen in", {}, "Fades back in, and to any changes to the palette, pausing the game meanwhile.",
                 [](World& world, Poll poll) {
                     if (poll.first())
                         fadeIn(world);
                     return waitForFade(world, poll);
                 });
    builtins.add("update palette", {}, "Shows changes to the master palette at once, and ends a fade out.",
                 [](World& world) { updatePalette(world); });
    builtins.add("reset palette", {}, "Undoes all changes to the master palette.",
                 [](World& world) { world.screen.edits = {}; });
    builtins.add("load palette", {"palette"},
                 "Changes the master palette to a palette: constant's. 0 is the one that the game starts with.",
                 [](World& world, int id) {
                     world.screen.edits.load(masterOf(world), world.assets->graphics.masterPalettes.at(id));
                 });
    builtins.add(
        "tweak palette", {"red", "green", "blue", "first", "last"},
        "Adds amounts from -63 to 63 to a range of the master palette.",
        [](World& world, Clamped<-64, 64> red, Clamped<-64, 64> green, Clamped<-64, 64> blue, Index first, Index last) {
            for (int index = first; index <= last; ++index)
                world.screen.edits.shift(masterOf(world), index, {red * 4, green * 4, blue * 4});
        });
    builtins.add("greyscale palette", {"first", "last"}, "Turns a range of the master palette grey.",
                 [](World& world, Level first, Level last) {
                     for (int index = first; index <= last; ++index)
                         world.screen.edits.makeGrey(masterOf(world), index);
                 });
    builtins.property(
        "get color", "set color", {"index"}, "a colour of the master palette, as `rgb` gives it.",
        [](World& world, Index index) { return editedColour(world, index); },
        [](World& world, Index index, int colour) { setColour(world, index, colour); });
    builtins.property(
        "read color", "write color", {"index", "component"},
        "a color: constant's component of a master palette colour, from 0 to 63.",
        [](World& world, Index index, Component component) {
            return componentOf(editedColour(world, index), component) / 4;
        },
        [](World& world, Index index, Component component, OldLevel level) {
            const Pixel others = editedColour(world, index) & ~(255U << shiftOf(component));
            setColour(world, index, others | widened(level) << shiftOf(component));
        });
    builtins.add("rgb", {"red", "green", "blue"}, "Returns a colour for `set color`, given components from 0 to 255.",
                 [](Level red, Level green, Level blue) { return makePixel(red, green, blue); });
    builtins.add("extract color", {"color", "component"},
                 "Returns a color: constant's component of a colour, from 0 to 255.",
                 [](int colour, Component component) { return componentOf(colour, component); });
    builtins.add("find color", {"red", "green", "blue", "first"},
                 "Returns the index, from `first` up, of the nearest colour in the master palette.",
                 [](World& world, AnyLevel red, AnyLevel green, AnyLevel blue, Clamped<0, paletteSize> first) {
                     Palette palette{};
                     for (int index = 0; index < paletteSize; ++index)
                         palette[index] = editedColour(world, index);
                     return nearestIndex(palette, {red, green, blue}, first);
                 });
}

} // namespace

void addScreenCommands(Builtins& builtins) {
    using Side = InRange<Screen::minSide, Screen::maxSide>;
    builtins.topic("The screen");
    builtins.add("set screen resolution", {"width", "height"}, "Changes the screen's size in pixels.",
                 [](World& world, Side width, Side height) { world.screen.size = {width, height}; });
    builtins.add("show backdrop", {"backdrop"},
                 "Shows a sprite: constant's picture, or one numbered in sprites/backdrops, over the map.",
                 [](World& world, int number) { showBackdrop(world, number); });
    builtins.add("show map", {}, "Removes the backdrop.", [](World& world) { hideBackdrop(world); });
    addPaletteCommands(builtins);
}

} // namespace scurry
