#include "runtime/world/slices/collection.hpp"

#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

int instantiate(World& world, const SliceCollection& collection) {
    std::vector<int> handles;
    try {
        for (const SliceCollection::Part& part : collection.parts) {
            const int parent = part.parent < 0 ? handleOf(Layer::Script) : handles[part.parent];
            handles.push_back(createFrom(world, parent, part.properties).handle);
        }
    } catch (const RuleError&) {
        if (!handles.empty())
            world.slices.free(handles.front());
        throw;
    }
    return handles.front();
}

} // namespace scurry
