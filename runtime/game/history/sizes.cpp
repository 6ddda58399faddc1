#include "runtime/game/history/sizes.hpp"

#include "lang/vm/inspection.hpp"
#include "lang/vm/linked_code.hpp"
#include "runtime/game/world_walk.hpp"
#include "runtime/world/graphics/strip_image.hpp"

namespace scurry {
namespace {

std::size_t allocated(std::size_t bytes) {
    constexpr std::size_t overhead = 24;
    return bytes == 0 ? 0 : bytes + overhead;
}

struct Scales {
    static void number(std::int64_t /*value*/) {}
    void list(std::size_t length, std::size_t itemBytes) { bytes += allocated(length * itemBytes); }
    void text(std::string_view text) { list(text.size(), 1); }
    void numbers(std::span<const int> numbers) { list(numbers.size(), sizeof(int)); }

    void grid(int /*map*/, const auto& grid) {
        if (grid.editedBytes() > 0)
            onShared(grid.data(), grid.editedBytes());
    }

    const std::function<void(const void*, std::size_t)>& onShared;
    std::size_t bytes = 0;
};

std::size_t bytesOf(Size size, std::size_t cellBytes) {
    return cellBytes * size.width * size.height;
}

} // namespace

std::size_t bytesOf(const World& world, const std::function<void(const void*, std::size_t)>& onShared) {
    Scales scales{onShared};
    WorldWalk(scales).walk(world);
    // The walk leaves out the indices that make slices and NPCs quick to find.
    constexpr std::size_t indexBytes = 56;
    return scales.bytes + indexBytes * (world.slices.count() + world.npcs.slotCount());
}

std::size_t bytesOf(Machine& machine) {
    std::size_t bytes = 0;
    for (Value id = 0; id < limits::stringSlots; ++id)
        bytes += sizeof(std::string) + allocated(machine.text(id).size());
    for (const Arrays::Entry& entry : machine.arrays.table())
        bytes += sizeof entry + allocated(entry.values.size() * sizeof(Value));
    for (const Fibre* fibre : Inspector(machine).fibres())
        bytes += allocated(sizeof(Fibre)) + allocated(fibre->stack.size() * sizeof(Value)) +
                 allocated(fibre->arguments.size() * sizeof(Value));
    return bytes;
}

std::size_t bytesOf(const Program& program) {
    constexpr std::size_t nativeBytes = 32;
    std::size_t bytes = program.code.size() * (sizeof(Instruction) + sizeof(Origin) + sizeof(Step) + nativeBytes);
    for (const Sources::File& file : program.sources.all())
        bytes += file.text.size();
    return bytes;
}

std::size_t bytesOf(const Assets& assets) {
    std::set<const Image*> images;
    std::size_t bytes = 0;
    for (const auto& [id, sheet] : assets.graphics.sheets.entries())
        images.insert(sheet.asset.image.get());
    for (const auto& [id, map] : assets.maps.entries()) {
        bytes += bytesOf(map.asset.size, 1 + map.asset.tileLayers.size() * sizeof(TileCell)) + map.asset.zones.bytes();
        for (const MapLayer& layer : map.asset.layers)
            images.insert(layer.image ? &layer.image->atlas() : nullptr);
    }
    for (const auto& [id, tileset] : assets.mapLibrary.tilesets.entries())
        for (const Tile& tile : tileset.asset->tiles)
            images.insert(tile.image);
    for (const Image* image : images)
        bytes += image ? bytesOf(image->size(), image->indexed() ? 1 : sizeof(Pixel)) : 0;
    for (const auto& [id, song] : assets.songs.entries())
        bytes += song.asset.file ? song.asset.file->size() : 0;
    for (const auto& [id, sound] : assets.sounds.entries())
        bytes += sound.asset.file ? sound.asset.file->size() : 0;
    return bytes;
}

} // namespace scurry
