#include "runtime/app/debug/code_map.hpp"

#include "lang/vm/observer.hpp"

#include <utility>

namespace scurry::debug {

CodeMap::CodeMap(std::shared_ptr<const Program> mapped) : program(std::move(mapped)), kinds(program->code.size()) {
    for (const Script& script : program->scripts) {
        LineKey previous;
        int statement = script.entry;
        for (int position = script.entry; position < script.end; ++position) {
            if (const Instruction& instruction = program->code[position];
                isJump(instruction.op) && instruction.c <= statement)
                beginLine(statement);
            if (!marksStatement(*program, position))
                continue;
            statement = position;
            kinds[position] = Kind::Statement;
            if (lineOf(position) != previous)
                beginLine(position);
            // What follows a return is reached from somewhere before it.
            if (program->code[position + 1].op != Op::Return)
                previous = lineOf(position);
        }
    }
}

CodeMap::LineKey CodeMap::lineOf(int position) const {
    const std::uint32_t offset = program->origins[position].span.offset;
    return {&program->sources.fileAt(offset), program->sources.lineAt(offset)};
}

void CodeMap::beginLine(int position) {
    const LineKey key = lineOf(position);
    if (std::exchange(kinds[position], Kind::Line) != Kind::Line)
        lines.try_emplace(key, Line{key.second}).first->second.positions.push_back(position);
}

const CodeMap::Line* CodeMap::lineFrom(const Sources::File& file, int number) const {
    const auto found = lines.lower_bound({&file, number});
    return found != lines.end() && found->first.first == &file ? &found->second : nullptr;
}

} // namespace scurry::debug
