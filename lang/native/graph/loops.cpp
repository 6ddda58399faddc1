// What can be settled before a loop: the range of its counter, and so the checks of the indices that follow from it.
#include "lang/native/graph/builder.hpp"
#include "lang/vm/shortcut.hpp"

namespace scurry::native {
namespace {

constexpr Value briefCount = 1 << 17;
constexpr std::int64_t briefInstructions = 1 << 24; // A few milliseconds.
constexpr Value largestCount = 1 << 29;             // A counter and a step that are below this cannot wrap.
constexpr Value smallRange = 1 << 15;               // Above this, a range is probably far wider than what happens.
constexpr Value smallOffset = 1 << 24;

} // namespace

void Builder::openLoop(const Loop& extent) {
    SlotSet written = 0;
    SlotSet writtenInBody = 0;
    AreaSet changed = 0;
    bool calls = false;
    bool savesSlots = false;
    for (int position = extent.head; position <= extent.last; ++position) {
        const Instruction& instruction = program.code[position];
        writtenInBody = written;
        written |= region[position].writes | region[position].shared;
        changed |= areasChangedAt(position);
        const char letter = infoOf(instruction.op).operands[0];
        for (int i = instruction.op == Op::Clear ? instruction.b : letter == 'w' || letter == 'u' ? 1 : 0; i-- > 0;)
            changed |= areasOfSlot(region, instruction.a + i);
        if (instruction.op == Op::Call || instruction.op == Op::CallById) {
            calls = true;
            savesSlots |= program.callsites[instruction.d].savedCount > 0;
        }
    }
    const SlotSet live = region.liveBefore(at);
    if (calls && !savesSlots)
        flush(live & ~written);

    OpenLoop loop{extent};
    const std::optional<Range> counter = countLoop(loop, writtenInBody);
    loop.before = block;
    loop.snapshot = snapshot(at);
    loop.memoryBefore = state.memory;
    jumpAway();
    const std::int64_t passes = counter ? std::min<std::int64_t>(counter->highest - counter->lowest + 1, 24) : 12;
    startBlock(loop.before, graph.blocks[loop.before].frequency * static_cast<double>(passes));
    graph.blocks[loop.before].edges[0].target = block;

    forEachIn(live & written, [&](int variable) {
        const Id phi = append({.kind = Kind::Phi});
        graph.blocks[loop.before].edges[0].moves.push_back({phi, std::exchange(state.values[variable], phi)});
        loop.phis.emplace_back(variable, phi);
        if (counter && region.variables[variable] == program.code[extent.last].a) {
            loop.counter = phi;
            graph.nodes[phi].range = *counter;
        }
    });
    state.stored &= savesSlots ? 0 : ~written;
    change(changed, append({.kind = Kind::Version}));
    loops.push_back(std::move(loop));
    guardedFrom = 0;
    if (needsInterrupt(extent, counter))
        pollInterrupt();
}

// Makes sure of the range of a `for` loop's counter, if nothing else changes it.
std::optional<Range> Builder::countLoop(OpenLoop& loop, SlotSet writtenInBody) {
    const auto [op, counter, limit, head, step] = program.code[loop.extent.last];
    const auto isSteady = [&](Slot slot) { return (region.setOf(slot) & ~writtenInBody) != 0; };
    blamed = loop.extent.last;
    snapshotHere = -1;
    if ((op != Op::LoopUp && op != Op::LoopDown) || head != at || !assumes(Assumption::Counted) || !isSteady(counter) ||
        (!Program::isConstant(limit) && !isSteady(limit)) || limit == counter || step >= largestCount ||
        step <= -largestCount)
        return std::nullopt;
    for (int position = at; position < loop.extent.last; ++position)
        if (isJump(program.code[position].op) && program.code[position].c == at)
            return std::nullopt;

    const Ends ends = op == Op::LoopUp ? Ends{read(counter), read(limit)} : Ends{read(limit), read(counter)};
    const Range first = rangeOf(ends.lowest);
    const Range last = rangeOf(ends.highest);
    const bool isBrief = assumes(Assumption::Brief) && last.lowest < briefCount && first.highest >= -briefCount;
    const bool isNatural = assumes(Assumption::Natural) && first.lowest < -smallRange && first.highest >= 0;
    const Value bound = isBrief ? briefCount : largestCount;
    const Range range{std::max<std::int64_t>(first.lowest, isNatural ? 0 : -bound),
                      std::min<std::int64_t>(last.highest, bound)};
    if (range.lowest > range.highest)
        return std::nullopt;
    const Assumption bounded = isBrief ? Assumption::Brief : Assumption::Counted;
    guard({Test::GreaterOrEqual, ends.lowest, constant(static_cast<Value>(range.lowest))},
          isNatural ? Assumption::Natural : bounded);
    guard({Test::LessOrEqual, ends.highest, constant(static_cast<Value>(range.highest))}, bounded);
    guard({Test::LessOrEqual, ends.lowest, ends.highest}, Assumption::Counted);
    loop.counterEnds = ends;
    return range;
}

bool Builder::needsInterrupt(const Loop& extent, std::optional<Range> counter) const {
    for (int position = extent.head; position < extent.last; ++position) {
        const Instruction& inner = program.code[position];
        const bool mayTakeLong =
            inner.op == Op::Command ? !isSimple(*program.commands[inner.c]) : hasCallsite(inner.op);
        if (mayTakeLong || (isJump(inner.op) && inner.c <= position))
            return true;
    }
    return !counter || (counter->highest - counter->lowest) * (extent.last - extent.head + 1) > briefInstructions;
}

bool Builder::isWorthHoisting() const {
    return !loops.empty() && graph.blocks[loops.back().before].frequency < graph.blocks[block].frequency;
}

bool Builder::isKnownBeforeLoop(Id id) const {
    return !loops.empty() && graph[id].block <= loops.back().before;
}

// The values of an index on the first and last pass, if it moves steadily from one to the other. It may wrap on the
// way, but only once.
std::optional<Builder::Ends> Builder::endsOf(Id index) {
    if (index == loops.back().counter && index != none)
        return loops.back().counterEnds;
    const Node node = graph[index];
    const bool scales = node.kind == Kind::Multiply && constantOf(node.in[1]) > 0 && node.range.lowest > INT32_MIN;
    const bool movesLeft = isKnownBeforeLoop(node.in[1]);
    if ((node.kind != Kind::Add && node.kind != Kind::Subtract && !scales) ||
        movesLeft == isKnownBeforeLoop(node.in[0]))
        return std::nullopt;
    const std::optional<Ends> inner = endsOf(node.in[movesLeft ? 0 : 1]);
    if (!inner)
        return std::nullopt;
    const auto apply = [&](Id end) {
        return movesLeft ? binary(node.kind, end, node.in[1]) : binary(node.kind, node.in[0], end);
    };
    const Ends ends{apply(inner->lowest), apply(inner->highest)};
    return node.kind == Kind::Subtract && !movesLeft ? Ends{ends.highest, ends.lowest} : ends;
}

// Checks before the loop all the values that an index may have in it. Returns false if that cannot be done.
bool Builder::checkWholeRange(Id index, Id count) {
    if (decide({Test::Below, index, count}) == true)
        return true;
    if (!isWorthHoisting() || !isKnownBeforeLoop(count) || isKnownBeforeLoop(index) ||
        !assumes(Assumption::WholeRange) || !assumes(Assumption::Hoists) || !assumes(Assumption::Passes))
        return false;
    const Range range = rangeOf(index);
    const std::optional<Ends> ends = range.isNatural() && range.highest < smallRange
                                         ? Ends{constant(0), constant(static_cast<Value>(range.highest))}
                                         : endsOf(index);
    if (!ends)
        return false;
    const Condition inOrder{Test::BelowOrEqual, ends->lowest, ends->highest};
    const Condition inside{Test::Below, ends->highest, count};
    if (decide(inOrder) == false || decide(inside) == false)
        return false;
    guard(inOrder, Assumption::WholeRange);
    guard(inside, Assumption::WholeRange);
    return true;
}

// Leaves as the index only what changes in the loop. That is exact, since both it and the whole index are small.
Address Builder::splitIndex(Id first, Id index, std::uint8_t scale) {
    Id moving = index;
    Id steady = none;
    std::int64_t offset = 0;
    while (graph[moving].kind == Kind::Add) {
        auto [left, right] = std::pair(graph[moving].in[0], graph[moving].in[1]);
        if (const std::optional<Value> fixed = constantOf(right)) {
            offset += *fixed;
        } else if (steady == none && isKnownBeforeLoop(left) != isKnownBeforeLoop(right)) {
            if (isKnownBeforeLoop(left))
                std::swap(left, right);
            steady = right;
        } else {
            break;
        }
        moving = left;
    }
    if (!rangeOf(moving).isNatural() || rangeOf(moving).highest > largestCount || std::abs(offset) > smallOffset ||
        (steady != none && !isKnownBeforeLoop(first)))
        return {first, 0, index, scale};
    if (steady != none)
        first = share(on(Kind::Address, {first, 0, share({Kind::Widen, {steady}, 0, 8}), scale}, 8));
    return {first, static_cast<int>(offset * (1 << scale)), moving, scale};
}

bool Builder::requireIndex(Id index, Id count) {
    const bool isChecked = checkWholeRange(index, count);
    if (!isChecked)
        require({Test::Below, index, count});
    return isChecked;
}

Address Builder::findItem(Id first, Id index, Id count, std::uint8_t scale) {
    const bool isChecked = requireIndex(index, count);
    if (const std::optional<Value> fixed = constantOf(index); fixed && *fixed >= 0 && *fixed < smallOffset)
        return {first, *fixed << scale};
    return isChecked ? splitIndex(first, index, scale) : Address{first, 0, index, scale};
}

// As in `grid[y][x] := 1`, where the store might have been to `grid` itself.
Id Builder::steadyHandle(Id handle) {
    const Node node = graph[handle];
    if (node.kind != Kind::Load || node.memory == none || !isWorthHoisting() || isKnownBeforeLoop(handle) ||
        !isKnownBeforeLoop(node.in[0]) || !isKnownBeforeLoop(node.in[1]) || node.guardedFrom > loops.back().before ||
        !isKnownBeforeLoop(state.memory[areas::extents]) || !assumes(Assumption::SameArray))
        return handle;
    Operation earlier = node;
    earlier.memory = loops.back().memoryBefore[node.area];
    const int guarded = std::exchange(guardedFrom, node.guardedFrom);
    const Id steady = share(earlier);
    guard({Test::Equal, handle, steady}, Assumption::SameArray);
    guardedFrom = guarded;
    return steady;
}

} // namespace scurry::native
