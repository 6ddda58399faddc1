// Lets a command take a `Slice&`, the data of one type of slice such as a `TextSlice&`, or a `Colour`.
#pragma once

#include "runtime/builtins/engine_host.hpp"
#include "runtime/world/graphics/colour.hpp"

namespace scurry {

template <>
struct Argument<Slice> {
    static Slice& from(Call& call, Value handle) { return Context<World>::from(call).slices.at(handle); }
};

template <class Kind>
    requires requires(SliceKind kind) { kind.template emplace<Kind>(); }
struct Argument<Kind> {
    static Kind& from(Call& call, Value handle) { return Argument<Slice>::from(call, handle).as<Kind>(); }
};

// A colour that has been checked.
struct Colour {
    int value;

    operator int() const { return value; }
};

template <>
struct Argument<Colour> {
    static Colour from(Call&, Value value) { return {checkedColour(value)}; }
};

} // namespace scurry
