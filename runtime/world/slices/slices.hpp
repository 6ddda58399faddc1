// The slice tree: its storage, its handles and its shape.
#pragma once

#include "runtime/world/slices/slice.hpp"

#include <deque>
#include <functional>
#include <utility>

namespace scurry {

// A handle is 0x60000000 + (reuse count << 21) + slot, so one that outlives its slice does not reach a new one.
// Creating a slice invalidates references to the others: keep handles.
class Slices {
public:
    static constexpr int maxCount = 500'000;
    static constexpr int maxDepth = 1000;
    static constexpr int firstHandle = firstSliceHandle;
    static constexpr int slotBits = 21;
    static constexpr int slotMask = (1 << slotBits) - 1;

    // The first slices made are the engine's layers, which nothing frees.
    static constexpr int layerCount = 12;

    // Null for 0, a stale handle or any other number.
    const Slice* find(int handle) const {
        const std::size_t slot = slotOf(handle);
        return handle >= firstHandle && slot < slots.size() && slots[slot].handle == handle ? &slots[slot] : nullptr;
    }
    Slice* find(int handle) { return const_cast<Slice*>(std::as_const(*this).find(handle)); }

    // Throws RuleError where `find` gives null.
    Slice& at(int handle) {
        if (Slice* slice = find(handle))
            return *slice;
        throwBadHandle(handle);
    }

    // For a handle that is known to be good, such as a link.
    const Slice& operator[](int handle) const { return slots[slotOf(handle)]; }
    Slice& operator[](int handle) { return slots[slotOf(handle)]; }

    std::span<const Slice> allSlots() const { return slots; }
    int count() const { return static_cast<int>(slots.size() - spare.size()); }

    // Makes the last child of `parent`, or with 0 the root. Throws RuleError past the limits.
    Slice& create(int parent, SliceKind kind);

    // Frees a slice and its descendants, even if they are locked. Ignores a handle that is not a slice's.
    void free(int handle);

    // Puts a slice among the children of `parent`, just behind the child `before`, or with 0 in front of them all.
    // Throws RuleError if that would make a cycle or nest too deeply.
    void attach(Slice& slice, Slice& parent, int before = 0);

    // The handle of a child, or 0. Runs of these calls take constant time each.
    int child(const Slice& parent, int index) const;
    int indexOf(const Slice& slice) const;

    // Orders children by ascending key, keeping the order of equal ones.
    void sortChildren(Slice& parent, const std::function<int(const Slice&)>& key);

    // The slice after `handle` in a depth-first walk of `root`, or 0 at the end.
    int next(int handle, int root, bool intoChildren = true) const;
    bool isAncestor(const Slice& ancestor, const Slice& slice) const;

    // Ticks visit only the slices that have been woken, so that still ones cost nothing.
    void wake(const Slice& slice);

    // Calls `step` on each woken slice, and lets those for which it returns false sleep.
    void visitAwake(const std::function<bool(Slice&)>& step);

    // Rebuilds the tree from what `fields` has read. Throws RuleError if that is damaged.
    void restore();

    void fields(auto& visit) { visit("slots", slots); }

private:
    static std::size_t slotOf(int handle) { return static_cast<std::size_t>(handle & slotMask); }

    [[noreturn]] static void throwBadHandle(int handle);

    void link(Slice& slice, Slice& parent, int before);
    void unlink(Slice& slice);
    void release(Slice& slice);
    std::vector<int>& numberedChildren(const Slice& parent) const { return numberings[slotOf(parent.handle)]; }
    bool isNumbered(const Slice& slice) const;
    void numberNextChild(const Slice& parent) const;
    int depthOf(int handle) const;
    int heightOf(const Slice& slice) const;
    void relinkChildren(Slice& parent, int depth, std::vector<bool>& reached);

    std::vector<Slice> slots;
    std::deque<int> spare; // Slots, the longest free first.
    std::vector<int> awake;

    // For each slot. Children are numbered when asked, from the first as far as needed. A change discards the numbers
    // after it.
    mutable std::vector<std::vector<int>> numberings;
};

} // namespace scurry
