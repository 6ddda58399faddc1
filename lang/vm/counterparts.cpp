#include "lang/vm/counterparts.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/builtins.hpp"

namespace scurry {
namespace {

std::string pathOf(const Program& program, const Script& script) {
    return (script.parent < 0 ? "" : pathOf(program, program.scripts[script.parent])) + ',' + nameKey(script.name);
}

// Empty unless the instruction is a call that may wait.
std::string calleeOf(const Program& program, const Instruction& call) {
    if (call.op == Op::Call)
        return program.scripts[call.c].mayWait ? pathOf(program, program.scripts[call.c]) : "";
    return call.op == Op::WaitingCommand ? program.commands[call.c]->name : call.op == Op::CallById ? "@" : "";
}

// A line of a script that has code, with its calls to one callee.
struct Line {
    std::string key;
    std::map<std::uint32_t, int> calls; // By offset, since the test of a loop may be emitted twice.
};

std::vector<Line> linesOf(const Program& program, const Script& script, const std::string& callee) {
    std::map<std::uint32_t, Line> byOffset;
    for (int position = script.entry; position < script.end; ++position) {
        Origin origin = program.origins[position];
        while (origin.inlinedAt >= 0)
            origin = program.inlinedCalls[origin.inlinedAt];
        const Sources::File& file = program.sources.fileAt(origin.span.offset);
        const std::string_view text = program.sources.lineText(origin.span.offset);
        const auto [entry, isNew] = byOffset.try_emplace(file.offset + (text.data() - file.text.data()));
        if (isNew)
            entry->second.key = nameKey(text.substr(0, text.find('#')));
        if (calleeOf(program, program.code[position]) == callee)
            entry->second.calls.try_emplace(origin.span.offset, position);
    }
    std::vector<Line> lines;
    lines.reserve(byOffset.size());
    for (auto& [offset, line] : byOffset)
        lines.push_back(std::move(line));
    return lines;
}

using Lines = std::span<const Line>;
using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

// The lines that the edit left alone, in order: a longest common subsequence. The middle of an edit that is too large
// to compare counts as all changed.
Pairs unchangedLines(Lines before, Lines after) {
    constexpr std::size_t mostComparisons = 4'000'000;
    Pairs pairs;
    std::size_t head = 0;
    std::size_t tail = 0;
    const std::size_t shorter = std::min(before.size(), after.size());
    for (; head < shorter && before[head].key == after[head].key; ++head)
        pairs.emplace_back(head, head);
    while (head + tail < shorter && before.rbegin()[tail].key == after.rbegin()[tail].key)
        ++tail;

    const std::size_t rows = before.size() - head - tail;
    const std::size_t columns = after.size() - head - tail;
    if (rows * columns <= mostComparisons) {
        std::vector common(rows + 1, std::vector<int>(columns + 1));
        const auto same = [&](std::size_t i, std::size_t j) { return before[head + i].key == after[head + j].key; };
        for (std::size_t i = rows; i-- > 0;)
            for (std::size_t j = columns; j-- > 0;)
                common[i][j] = same(i, j) ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
        for (std::size_t i = 0, j = 0; i < rows && j < columns;) {
            if (same(i, j))
                pairs.emplace_back(head + i++, head + j++);
            else
                ++(common[i + 1][j] >= common[i][j + 1] ? i : j);
        }
    }
    for (; tail > 0; --tail)
        pairs.emplace_back(before.size() - tail, after.size() - tail);
    return pairs;
}

// If the two runs of lines have as many calls, the one in `after` with the same rank as the call at `offset`.
std::optional<int> sameRank(Lines before, Lines after, std::uint32_t offset) {
    std::vector<std::uint32_t> offsets;
    std::vector<int> positions;
    for (const Line& line : before)
        for (const auto& call : line.calls)
            offsets.push_back(call.first);
    for (const Line& line : after)
        for (const auto& call : line.calls)
            positions.push_back(call.second);
    if (offsets.size() != positions.size())
        return std::nullopt;
    return positions[std::ranges::find(offsets, offset) - offsets.begin()];
}

} // namespace

Counterparts::Counterparts(const Program& before, const Program& after) : before(before), after(after) {
    for (const Script& script : after.scripts)
        scriptsByPath.emplace(pathOf(after, script), &script);
}

const Script* Counterparts::scriptFor(const Script& script) const {
    const auto entry = scriptsByPath.find(pathOf(before, script));
    return entry == scriptsByPath.end() ? nullptr : entry->second;
}

std::optional<int> Counterparts::callFor(int position) {
    const auto [entry, isNew] = found.try_emplace(position);
    if (isNew)
        entry->second = findCall(position);
    return entry->second;
}

// Looks on the call's own line if that is unchanged, or else among the changed lines around it. Failing that, the call
// may have been moved, which is plain only if it is the script's one call of that kind.
std::optional<int> Counterparts::findCall(int position) const {
    const Script& script = before.scriptAt(position);
    const Script* edited = scriptFor(script);
    if (edited == nullptr)
        return std::nullopt;
    const std::string callee = calleeOf(before, before.code[position]);
    const std::vector<Line> oldLines = linesOf(before, script, callee);
    const std::vector<Line> newLines = linesOf(after, *edited, callee);
    const std::uint32_t offset = before.origins[position].span.offset;
    const std::size_t line =
        std::ranges::find_if(oldLines, [&](const Line& one) { return one.calls.contains(offset); }) - oldLines.begin();

    std::pair<std::size_t, std::size_t> first{0, 0};
    std::pair last{oldLines.size(), newLines.size()};
    for (const auto& [was, is] : unchangedLines(oldLines, newLines)) {
        if (was <= line)
            first = was == line ? std::pair(was, is) : std::pair(was + 1, is + 1);
        if (was >= line) {
            last = was == line ? std::pair(was + 1, is + 1) : std::pair(was, is);
            break;
        }
    }
    const std::optional<int> near = sameRank(Lines(oldLines).first(last.first).subspan(first.first),
                                             Lines(newLines).first(last.second).subspan(first.second), offset);
    std::size_t callCount = 0;
    for (const Line& one : oldLines)
        callCount += one.calls.size();
    return near || callCount > 1 ? near : sameRank(oldLines, newLines, offset);
}

} // namespace scurry
