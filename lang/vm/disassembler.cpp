#include "lang/text/text.hpp"
#include "lang/vm/builtins.hpp"
#include "lang/vm/program.hpp"

#include <fmt/ranges.h>

namespace scurry {
namespace {

class Disassembler {
public:
    explicit Disassembler(const Program& program) : program(program) {
        for (const Global& global : program.globals)
            names[global.slot] = global.name;
        names[program.scratchSlot()] = "_";
        for (const Script& script : program.scripts)
            for (int i = 0; i < script.slotCount; ++i) {
                const auto variables = static_cast<int>(script.variables.size());
                names[script.firstSlot + i] = i < variables ? script.variables[i] : fmt::format("%{}", i - variables);
            }
    }

    void write(const Script& script) {
        const Place declared = program.placeOf(script);
        out += fmt::format("{}{} {} ({}:{})\n", out.empty() ? "" : "\n", script.parent < 0 ? "script" : "subscript",
                           script.name, declared.file, declared.line);
        const char* shownLine = nullptr;
        for (int position = script.entry; position < script.end; ++position) {
            const Origin& origin = program.origins[position];
            std::string_view line = program.sources.lineText(origin.span.offset);
            if (std::exchange(shownLine, line.data()) != line.data()) {
                line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
                out += fmt::format("{:>6} | {}{}\n", program.sources.lineAt(origin.span.offset), line,
                                   origin.inlinedAt < 0 ? "" : "    [inlined]");
            }
            out += fmt::format("{:>14}  {}\n", position, describe(program.code[position]));
        }
    }

    std::string out;

private:
    std::string slot(Slot slot) const {
        if (!Program::isConstant(slot))
            return names.contains(slot) ? names.at(slot) : fmt::format("global {}", slot);
        const auto literal = program.literals.find(program.constant(slot));
        return literal == program.literals.end() ? std::to_string(program.constant(slot))
                                                 : fmt::format("{:?}", fromLatin1(literal->second));
    }

    std::string operand(Op op, char kind, std::int32_t value) const {
        std::vector<std::string> items;
        switch (kind) {
        case 'j': return fmt::format("-> {}", value);
        case 'n':
            return op == Op::Call                                  ? program.scripts[value].name
                   : op == Op::Command || op == Op::WaitingCommand ? program.commands[value]->name
                                                                   : std::to_string(value);
        case 'l':
            for (const std::int32_t item : program.list(value))
                items.push_back(op == Op::Switch ? operand(op, 'j', item) : slot(item));
            return fmt::format("({})", fmt::join(items, ", "));
        case 's': return fmt::format("saving {}", program.callsites[value].savedCount);
        default: return slot(value);
        }
    }

    std::string describe(const Instruction& instruction) const {
        const OpInfo& info = infoOf(instruction.op);
        const std::int32_t values[] = {instruction.a, instruction.b, instruction.c, instruction.d};
        std::vector<std::string> operands;
        for (int i = 0; i < 4; ++i)
            if (info.operands[i] != '-')
                operands.push_back(operand(instruction.op, info.operands[i], values[i]));
        if (instruction.op == Op::Clear)
            operands[0] = slot(instruction.a);
        if (info.operands.starts_with("wln"))
            std::swap(operands[1], operands[2]);
        return fmt::format("{:<15}{}", info.name, fmt::join(operands, ", "));
    }

    const Program& program;
    std::unordered_map<Slot, std::string> names;
};

} // namespace

std::string disassemble(const Program& program, std::string_view script) {
    Disassembler disassembler(program);
    for (const Script& candidate : program.scripts)
        if (script.empty() || nameKey(candidate.name) == nameKey(script))
            disassembler.write(candidate);
    return std::move(disassembler.out);
}

} // namespace scurry
