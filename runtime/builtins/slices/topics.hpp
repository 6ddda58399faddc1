// The groups that make up the slice commands, one to a file, and what they share.
#pragma once

#include "runtime/builtins/slices/slice_arguments.hpp"

#include <limits>

namespace scurry {

template <Value lowest>
using AtLeast = InRange<lowest, std::numeric_limits<Value>::max()>;

template <>
struct Argument<Edge> {
    static Edge from(Call& call, Value value) {
        return static_cast<Edge>(Argument<InRange<0, 2>>::from(call, value).value);
    }
};

// The slice that a command is waiting for. It must exist when the wait starts, but may be freed during it.
inline Slice* awaitedSlice(World& world, Poll poll, int handle) {
    return poll.first() ? &world.slices.at(handle) : world.slices.find(handle);
}

void addSliceTreeCommands(Builtins& builtins);
void addSliceSearchCommands(Builtins& builtins);
void addSliceCollisionCommands(Builtins& builtins);
void addSliceLayoutCommands(Builtins& builtins);
void addSliceMotionCommands(Builtins& builtins);
void addShapeCommands(Builtins& builtins);
void addArrangerCommands(Builtins& builtins);
void addSpriteCommands(Builtins& builtins);

} // namespace scurry
