#include "runtime/app/values.hpp"

#include "lang/text/text.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/walkers/walker_slices.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

std::string showBriefly(Machine& machine, Value value) {
    if (machine.arrays.find(value) != nullptr)
        return "[...]";
    if (handles::is(handles::literal, value)) {
        try {
            return showString(machine.text(value));
        } catch (const ScriptError&) {
            // It is a number that only looks like a handle.
        }
    }
    return std::to_string(value);
}

} // namespace

std::string nameOf(const World& world, const Slice& slice) {
    if (isWalker(slice))
        return slice.owner < 0 ? fmt::format("npc {}", slice.owner) : "hero";
    const std::string name = toLatin1(lookupName(world, slice.lookup));
    return name.empty() && slice.lookup != 0 ? fmt::format("lookup {}", slice.lookup) : name;
}

std::string contentOf(const World& world, const Slice& slice) {
    if (const auto* text = std::get_if<TextSlice>(&slice.kind))
        return fmt::format("\"{:.80}\"", text->text);
    if (const auto* sprite = std::get_if<SpriteSlice>(&slice.kind))
        for (const auto& [id, entry] : world.assets->graphics.sheets.entries())
            if (&entry.asset == sprite->sheet)
                return "sprite:" + toLatin1(entry.name);
    if (const auto* map = std::get_if<MapSlice>(&slice.kind); map && world.map.data)
        if (const auto& layers = world.map.data->layers; map->layer >= 0 && map->layer < std::ssize(layers))
            return layers[map->layer].name.empty() ? "map" : toLatin1(layers[map->layer].name);
    return slice.is<SpecialSlice>() || isWalker(slice) ? "" : std::string(typeName(slice.kind));
}

std::string showValue(State& state, Value value) {
    if (const Slice* slice = state.world.slices.find(value)) {
        const std::string name = nameOf(state.world, *slice);
        const std::string content = contentOf(state.world, *slice);
        return fmt::format("{} ({})", value, fromLatin1(name + (name.empty() || content.empty() ? "" : " ") + content));
    }
    Machine& machine = state.machine;
    constexpr std::size_t most = 10;
    const Array* array = machine.arrays.find(value);
    if (array == nullptr)
        return showBriefly(machine, value);
    std::vector<std::string> shown;
    for (const Value element : std::span(*array).first(std::min(most, array->size())))
        shown.push_back(showBriefly(machine, element));
    if (array->size() > most)
        shown.push_back(fmt::format("... {} in all", array->size()));
    return fmt::format("[{}]", fmt::join(shown, ", "));
}

std::string showString(std::string_view latin1) {
    return fmt::format("{:?}", fromLatin1(latin1));
}

} // namespace scurry
