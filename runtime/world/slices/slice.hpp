// A slice is a rectangle in the tree that makes up the picture.
#pragma once

#include "runtime/world/slices/slice_kinds.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace scurry {

// These are numbered as scripts number them.
enum class Edge : std::uint8_t { Start, Centre, End };
enum class Autosort : std::uint8_t { Off, SortOrder, Y, Top, Centre, Bottom };

// A point of a rectangle.
struct Edges {
    Edge x = Edge::Start;
    Edge y = Edge::Start;

    void fields(auto& visit) {
        visit("x", x);
        visit("y", y);
    }
};

struct Padding {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    void fields(auto& visit) {
        visit("left", left);
        visit("top", top);
        visit("right", right);
        visit("bottom", bottom);
    }
};

// A slice has a velocity or a target, never both.
struct Motion {
    bool moving() const { return velocity != Point{} || targetTicks > 0; }

    Point velocity;
    Point velocityTicks; // Left on each axis. Negative is forever.
    Point target;
    int targetTicks = 0; // Left, or 0 for no target.
    Point residue;       // The fraction of a pixel that rounding has left over.

    void fields(auto& visit) {
        visit("velocity", velocity);
        visit("velocityTicks", velocityTicks);
        visit("target", target);
        visit("targetTicks", targetTicks);
        visit("residue", residue);
    }
};

// What a script can set about a slice, and a copy of the slice shares.
struct SliceProperties {
    // Throws RuleError if the slice is of another type.
    template <class Kind>
    Kind& as() {
        if (Kind* found = std::get_if<Kind>(&kind))
            return *found;
        throwWrongType(Kind{});
    }

    template <class Kind>
    bool is() const {
        return std::holds_alternative<Kind>(kind);
    }

    std::vector<int>& extraData() {
        if (!std::exchange(extraIsMade, true) && extra.empty())
            extra.resize(3);
        return extra;
    }

    // The memory that its text and extra data take.
    std::size_t dataBytes() const;

    Point position;
    Size size; // Filling and text override it: ask layout.hpp for the size on screen.
    Padding padding;
    Edges align;
    Edges anchor;
    bool visible = true;
    bool clips = false;
    bool fills = false;       // Once it is in the tree, change this through setFilling.
    bool extraIsMade = false; // Until it is asked for, the extra data is three zeros that take no memory.
    bool blends = false;      // Whether `blend` and `opacity` apply.
    Blend blend = Blend::Normal;
    Autosort autosort = Autosort::Off; // Call Slices::wake after setting it.
    int opacity = 100;
    SliceKind kind;
    int lookup = 0;
    int sortOrder = 0;
    Motion motion;
    std::vector<int> extra;

    void fields(auto& visit) {
        visit("position", position);
        visit("size", size);
        visit("padding", padding);
        visit("align", align);
        visit("anchor", anchor);
        visit("visible", visible);
        visit("clips", clips);
        visit("fills", fills);
        visit("blends", blends);
        visit("blend", blend);
        visit("autosort", autosort);
        visit("opacity", opacity);
        visit("kind", kind);
        visit("lookup", lookup);
        visit("sortOrder", sortOrder);
        visit("motion", motion);
        visit("extra", extra);
        visit("extraIsMade", extraIsMade);
    }

private:
    [[noreturn]] void throwWrongType(const SliceKind& wanted) const;
};

constexpr int firstSliceHandle = 0x6000'0000;

// A slice's relatives, by handle. 0 is none. Only `Slices` changes these.
struct SliceLinks {
    int handle = 0; // A free slot holds its next handle less `firstSliceHandle`.
    int parent = 0;
    int firstChild = 0;
    int nextSibling = 0;
    int lastChild = 0;
    int previousSibling = 0;
    int childCount = 0;
};

// What a command has found that it may do with a slice's `size`, so that a shortcut need not ask again. Only filling
// its parent can change that.
enum class SizeAccess : std::uint8_t { Unknown, Read, Write };

// These fill the gap after the links, where shortcuts find them in the same line of the cache.
struct SliceFlags {
    bool locked = false;       // The engine's: scripts cannot free it or give it another parent.
    bool placesItself = false; // Its parent gives it all its room, and it neither fills that nor is text.
    SizeAccess sizeAccess = SizeAccess::Unknown;
};

// Its size comes to a power of two, which makes it quicker to find by its handle.
struct alignas(64) Slice : SliceLinks, SliceFlags, SliceProperties {
    int owner = 0; // For whichever part of the engine made it to say what it shows.

    void fields(auto& visit) {
        visit("handle", handle);
        if (handle < firstSliceHandle)
            return;
        visit("firstChild", firstChild);
        visit("nextSibling", nextSibling);
        visit("locked", locked);
        visit("owner", owner);
        SliceProperties::fields(visit);
    }

private:
    friend class Slices;

    bool awake = false;
    mutable int number = 0; // Among its siblings, if its parent's numbered children say so too.
};

// One of each type of slice that scripts and collections can make.
std::span<const SliceKind> scriptKinds();

// The number that scripts know a type of slice by, and its name in files and messages.
int typeNumber(const SliceKind& kind);
std::string_view typeName(const SliceKind& kind);

} // namespace scurry
