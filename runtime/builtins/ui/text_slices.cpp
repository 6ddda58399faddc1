#include "runtime/builtins/slices/slice_arguments.hpp"
#include "runtime/builtins/ui/script_text.hpp"
#include "runtime/builtins/ui/topics.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/stored_data.hpp"

namespace scurry {
namespace {

void setText(World& world, TextSlice& slice, std::string_view text) {
    if (text.size() > slice.text.size())
        reserveStoredData(world, text.size() - slice.text.size());
    slice.text = text;
    if (slice.text.capacity() > 2 * text.size() + 64)
        slice.text.shrink_to_fit();
}

void expandInSlices(EngineHost& host, Machine& machine, Slice& root, InRange<0, SaveSlots::count> slot) {
    World& world = *host.world;
    const CodeFiller filled(host, machine, slot);
    for (int handle = root.handle; handle != 0; handle = world.slices.next(handle, root.handle))
        if (auto* slice = std::get_if<TextSlice>(&world.slices[handle].kind))
            setText(world, *slice, filled(slice->text));
}

// A slice that starts to wrap keeps the width that its text gave it.
void setWrap(World& world, Slice& slice, bool wrap) {
    TextSlice& text = slice.as<TextSlice>();
    if (wrap && !text.wrap && !text.text.empty())
        slice.size = sizeOf(world, slice);
    text.wrap = wrap;
}

} // namespace

void addTextSliceCommands(Builtins& builtins) {
    builtins.topic("Text slices");
    builtins.add("create text", {}, "Makes an empty text slice and returns its handle.",
                 [](World& world) { return world.slices.create(handleOf(Layer::Script), TextSlice{}).handle; });
    builtins.add("set slice text", {"slice", "string"}, "Copies a string into a text slice.", setText);
    builtins.add("get slice text", {"string", "slice"}, "Copies a text slice's text into a string.",
                 [](StringSlot string, TextSlice& slice) { string.assign(slice.text); });
    builtins.add("expand strings in slices", {"slice", "save slot"},
                 "Fills in the codes, such as ${V1}, in a slice's text and that of all its descendants.",
                 expandInSlices);
    builtins.property(
        "get text color", "set text color", {"slice"}, "a text slice's colour. 0 is the theme's.",
        [](TextSlice& slice) { return slice.colour; }, [](TextSlice& slice, Colour colour) { slice.colour = colour; });
    builtins.property(
        "get text bg", "set text bg", {"slice"}, "the colour behind a text slice that has no outline. 0 is none.",
        [](TextSlice& slice) { return slice.background; },
        [](TextSlice& slice, Colour colour) { slice.background = colour; });
    builtins.property("get outline", "set outline", {"slice"}, "whether a text slice is outlined.",
                      [](TextSlice& slice) -> bool& { return slice.outline; });
    builtins.property(
        "get wrap", "set wrap", {"slice"}, "whether a text slice breaks its lines to fit its width.",
        [](TextSlice& slice) { return slice.wrap; }, setWrap);
}

} // namespace scurry
