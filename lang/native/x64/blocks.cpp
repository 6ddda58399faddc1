// The ends of blocks, and the moves along their edges.
#include "lang/native/x64/generator.hpp"

namespace scurry::native {

void Generator::writeBlock(int index, int next) {
    const Block& block = graph.blocks[index];
    if (block.loopEnd >= 0)
        a.align(asmjit::AlignMode::kCode, 32);
    a.bind(blockLabels[index]);
    flagsOf = none;
    for (const Id id : block.nodes) {
        if (!usage.runs(id))
            continue;
        operation(id);
        if (flagsOf != id)
            flagsOf = none;
    }

    node = &graph[block.last];
    switch (node->kind) {
    case Kind::Jump: return follow(block.edges[0], next);
    case Kind::Branch: return branch(block, next);
    case Kind::Switch: return jumpByTable(block);
    case Kind::Return:
        copy(x86::eax, operand(node->in[0]));
        a.add(x86::rsp, frameBytes);
        a.ret();
        return;
    default: a.jmp(exitLabels[node->exit]);
    }
}

std::vector<Generator::Move> Generator::movesOf(const Edge& edge) const {
    std::vector<Move> moves;
    for (const auto& [phi, value] : edge.moves)
        if (usage.isUsed(phi) && allocation[phi] != allocation[value])
            moves.push_back({allocation[phi], allocation[value]});
    return moves;
}

// As if all at once. Where they go round in a circle, one value waits in eax.
void Generator::move(std::vector<Move> moves) {
    const Location waiting{};
    while (!moves.empty()) {
        const auto next = std::ranges::find_if(
            moves, [&](const Move& one) { return !std::ranges::contains(moves, one.to, &Move::from); });
        if (next != moves.end()) {
            copy(operandAt(next->to, 4), next->from == waiting ? Operand(x86::eax) : operandAt(next->from, 4));
            moves.erase(next);
            continue;
        }
        const Location first = moves[0].to;
        copy(x86::eax, operandAt(first, 4));
        for (Move& one : moves)
            one.from = one.from == first ? waiting : one.from;
    }
}

asmjit::Label Generator::labelOf(const Edge& edge) {
    if (!movesOf(edge).empty())
        return outOfLine([this, &edge] { follow(edge, -1); });
    const Block& target = graph.blocks[edge.target];
    const bool onlyJumps = target.nodes.empty() && graph[target.last].kind == Kind::Jump &&
                           target.edges[0].target > edge.target && movesOf(target.edges[0]).empty();
    return blockLabels[onlyJumps ? target.edges[0].target : edge.target];
}

void Generator::follow(const Edge& edge, int next) {
    move(movesOf(edge));
    if (edge.target != next)
        a.jmp(blockLabels[edge.target]);
}

// The moves of the first edge can come before the jump, unless they would spoil what the second needs.
void Generator::branch(const Block& block, int next) {
    const Edge& taken = block.edges[0];
    const x86::CondCode condition = compare();
    const RegisterSet needed = allocation.heldAtStart(block.edges[1].target);
    const std::vector<Move> moves = movesOf(taken);
    const bool areHarmless = std::ranges::all_of(moves, [&](const Move& one) {
        return one.to.kind == Location::Kind::Register && (needed >> one.to.number & 1) == 0;
    });
    if (areHarmless)
        move(moves);
    a.j(condition, areHarmless && !moves.empty() ? blockLabels[taken.target] : labelOf(taken));
    follow(block.edges[1], next);
}

void Generator::jumpByTable(const Block& block) {
    std::vector<asmjit::Label> targets;
    targets.reserve(block.edges.size());
    for (const Edge& edge : block.edges)
        targets.push_back(labelOf(edge));
    const asmjit::Label table = a.newLabel();
    const x86::Gp index = inRegister(node->in[0], x86::edx);
    a.lea(x86::rax, x86::ptr(table));
    a.jmp(x86::qword_ptr(x86::rax, index.r64(), 3));
    outOfLine([this, table, targets, &block] {
        a.align(asmjit::AlignMode::kData, 8);
        a.bind(table);
        for (const int edge : block.cases)
            a.embedLabel(targets[edge]);
    });
}

} // namespace scurry::native
