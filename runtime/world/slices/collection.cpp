#include "runtime/world/slices/collection.hpp"

#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

int ownerOfPart(int collection, int part) {
    // A hash, in a range that the owners of walkers' slices stay out of.
    constexpr unsigned range = 1U << 30;
    return static_cast<int>(range + (static_cast<unsigned>(collection) + part * 0x9e37'79b1U) % range);
}

int instantiate(World& world, int id) {
    const SliceCollection& collection = world.assets->collections.at(id);
    std::vector<int> handles;
    try {
        for (const SliceCollection::Part& part : collection.parts) {
            const int parent = part.parent < 0 ? handleOf(Layer::Script) : handles[part.parent];
            Slice& slice = createFrom(world, parent, part.properties);
            slice.owner = ownerOfPart(id, static_cast<int>(handles.size()));
            handles.push_back(slice.handle);
        }
    } catch (const RuleError&) {
        if (!handles.empty())
            world.slices.free(handles.front());
        throw;
    }
    return handles.front();
}

} // namespace scurry
