#include "runtime/world/slices/slices.hpp"

#include "runtime/world/catalog.hpp"
#include "runtime/world/slices/layout.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

// A reuse count has only 8 bits. Leaving freed slots to rest makes a stale handle's return far rarer.
constexpr std::size_t restingSlots = 256;

[[noreturn]] void throwTooDeep() {
    throw RuleError(fmt::format("slices cannot be nested more than {} deep", Slices::maxDepth));
}

[[noreturn]] void throwDamaged() {
    throw RuleError("the slice tree is damaged");
}

} // namespace

void Slices::throwBadHandle(int handle) {
    if (handle >= firstHandle)
        throw RuleError(fmt::format("slice {} has been freed", handle));
    throw RuleError(fmt::format("{} is not a slice handle", handle));
}

Slice& Slices::create(int parent, SliceKind kind) {
    if (count() >= maxCount)
        throw RuleError(fmt::format("there cannot be more than {} slices", maxCount));
    if (depthOf(parent) >= maxDepth)
        throwTooDeep();
    auto slot = static_cast<int>(slots.size());
    if (spare.size() > restingSlots) {
        slot = spare.front();
        spare.pop_front();
    } else {
        slots.emplace_back().handle = slot;
        numberings.emplace_back();
    }
    Slice& slice = slots[slot];
    slice.handle += firstHandle;
    slice.kind = std::move(kind);
    if (parent != 0)
        link(slice, (*this)[parent], 0);
    return slice;
}

void Slices::free(int handle) {
    if (!find(handle) || slotOf(handle) < layerCount)
        return;
    Slice& slice = (*this)[handle];
    unlink(slice);
    release(slice);
}

void Slices::release(Slice& slice) {
    for (int child = slice.firstChild; child != 0;)
        release((*this)[std::exchange(child, (*this)[child].nextSibling)]);
    constexpr int handleCount = 256 << slotBits;
    const int nextHandle = (slice.handle - firstHandle + (1 << slotBits)) % handleCount;
    spare.push_back(static_cast<int>(slotOf(slice.handle)));
    numberedChildren(slice) = std::vector<int>();
    [[maybe_unused]] const Slice discarded = std::exchange(slice, Slice{}); // Assigning would keep a text's memory.
    slice.handle = nextHandle;
}

void Slices::attach(Slice& slice, Slice& parent, int before) {
    if (before == slice.handle)
        return;
    if (slice.parent != parent.handle) {
        if (&slice == &parent || isAncestor(slice, parent))
            throw RuleError("a slice cannot be put inside itself");
        const int depth = depthOf(parent.handle);
        if (depth > depthOf(slice.parent) && depth + heightOf(slice) > maxDepth)
            throwTooDeep();
    }
    unlink(slice);
    link(slice, parent, before);
}

void Slices::link(Slice& slice, Slice& parent, int before) {
    if (before != 0 && isNumbered((*this)[before]))
        numberedChildren(parent).resize((*this)[before].number);
    int& backLink = before != 0 ? (*this)[before].previousSibling : parent.lastChild;
    slice.parent = parent.handle;
    slice.placesItself = placesItself(slice, parent);
    slice.previousSibling = backLink;
    slice.nextSibling = before;
    (backLink != 0 ? (*this)[backLink].nextSibling : parent.firstChild) = slice.handle;
    backLink = slice.handle;
    ++parent.childCount;
}

void Slices::unlink(Slice& slice) {
    Slice& parent = (*this)[slice.parent];
    if (isNumbered(slice))
        numberedChildren(parent).resize(slice.number);
    (slice.previousSibling != 0 ? (*this)[slice.previousSibling].nextSibling : parent.firstChild) = slice.nextSibling;
    (slice.nextSibling != 0 ? (*this)[slice.nextSibling].previousSibling : parent.lastChild) = slice.previousSibling;
    --parent.childCount;
}

bool Slices::isNumbered(const Slice& slice) const {
    const std::vector<int>& numbered = numberedChildren((*this)[slice.parent]);
    return slice.number < std::ssize(numbered) && numbered[slice.number] == slice.handle;
}

void Slices::numberNextChild(const Slice& parent) const {
    std::vector<int>& numbered = numberedChildren(parent);
    const Slice& child = (*this)[numbered.empty() ? parent.firstChild : (*this)[numbered.back()].nextSibling];
    child.number = static_cast<int>(numbered.size());
    numbered.push_back(child.handle);
}

int Slices::child(const Slice& parent, int index) const {
    if (index < 0 || index >= parent.childCount)
        return 0;
    if (index == parent.childCount - 1)
        return parent.lastChild;
    while (std::ssize(numberedChildren(parent)) <= index)
        numberNextChild(parent);
    return numberedChildren(parent)[index];
}

int Slices::indexOf(const Slice& slice) const {
    if (slice.parent == 0)
        return 0;
    const Slice& parent = (*this)[slice.parent];
    if (slice.nextSibling == 0)
        return parent.childCount - 1;
    while (!isNumbered(slice))
        numberNextChild(parent);
    return slice.number;
}

void Slices::sortChildren(Slice& parent, const std::function<int(const Slice&)>& key) {
    struct Keyed {
        int key;
        int handle;
    };
    std::vector<Keyed> children;
    children.reserve(parent.childCount);
    for (int child = parent.firstChild; child != 0; child = (*this)[child].nextSibling)
        children.push_back({key((*this)[child]), child});
    if (std::ranges::is_sorted(children, {}, &Keyed::key))
        return;
    std::ranges::stable_sort(children, {}, &Keyed::key);
    numberedChildren(parent).clear();
    parent.firstChild = parent.lastChild = parent.childCount = 0;
    for (const Keyed& child : children)
        link((*this)[child.handle], parent, 0);
}

int Slices::next(int handle, int root, bool intoChildren) const {
    if (intoChildren && (*this)[handle].firstChild != 0)
        return (*this)[handle].firstChild;
    for (; handle != root && handle != 0; handle = (*this)[handle].parent)
        if ((*this)[handle].nextSibling != 0)
            return (*this)[handle].nextSibling;
    return 0;
}

bool Slices::isAncestor(const Slice& ancestor, const Slice& slice) const {
    int handle = slice.parent;
    while (handle != 0 && handle != ancestor.handle)
        handle = (*this)[handle].parent;
    return handle != 0;
}

int Slices::depthOf(int handle) const {
    int depth = 0;
    for (; handle != 0; handle = (*this)[handle].parent)
        ++depth;
    return depth;
}

int Slices::heightOf(const Slice& slice) const {
    int height = 0;
    for (int child = slice.firstChild; child != 0; child = (*this)[child].nextSibling)
        height = std::max(height, heightOf((*this)[child]));
    return height + 1;
}

void Slices::wake(const Slice& slice) {
    if (std::exchange((*this)[slice.handle].awake, true))
        return;
    // A script could otherwise fill the list with slices that it has freed, all within one tick.
    if (awake.size() > 2 * slots.size())
        visitAwake([](Slice&) { return true; });
    awake.push_back(slice.handle);
}

void Slices::visitAwake(const std::function<bool(Slice&)>& step) {
    // A handle can come round again and be listed twice, so the flag also marks those not yet seen.
    std::erase_if(awake, [&](int handle) { return !find(handle) || !std::exchange((*this)[handle].awake, false); });
    std::erase_if(awake, [&](int handle) {
        Slice& slice = (*this)[handle];
        slice.awake = step(slice);
        return !slice.awake;
    });
}

void Slices::restore() {
    if (!find(firstHandle) || slots.size() > maxCount + restingSlots)
        throwDamaged();
    std::vector<bool> reached(slots.size());
    reached[0] = true;
    numberings.assign(slots.size(), {});
    slots[0].parent = slots[0].nextSibling = 0;
    relinkChildren(slots[0], 1, reached);

    spare.clear();
    awake.clear();
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        Slice& slice = slots[slot];
        slice.awake = false;
        if (reached[slot]) {
            wake(slice);
        } else if (slice.handle >= 0 && slice.handle < (256 << slotBits) && slotOf(slice.handle) == slot) {
            slice.handle = std::exchange(slice, Slice{}).handle;
            spare.push_back(static_cast<int>(slot));
        } else {
            throwDamaged();
        }
    }
}

void Slices::relinkChildren(Slice& parent, int depth, std::vector<bool>& reached) {
    int handle = parent.firstChild;
    parent.firstChild = parent.lastChild = parent.childCount = 0;
    while (handle != 0) {
        Slice* child = find(handle);
        if (!child || reached[slotOf(handle)] || depth >= maxDepth || (child->locked && !parent.locked))
            throwDamaged();
        reached[slotOf(handle)] = true;
        handle = child->nextSibling;
        link(*child, parent, 0);
        relinkChildren(*child, depth + 1, reached);
    }
}

} // namespace scurry
