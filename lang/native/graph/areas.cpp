#include "lang/native/graph/areas.hpp"

#include "lang/vm/builtins.hpp"
#include "lang/vm/shortcut.hpp"

namespace scurry::native {
namespace {

using namespace areas;

AreaSet ofElementWritten(const Program& program, Slot index) {
    const int area = Program::isConstant(index) ? ofElement(program.constant(index)) : anyElement;
    return only(anyElement) | (area == anyElement ? only(firstMember) - only(firstField) : only(area));
}

AreaSet changedByShortcut(const Program& program, const Shortcut& shortcut, std::span<const Slot> arguments) {
    AreaSet changed = 0;
    switch (shortcut.kind) {
    case Shortcut::Kind::WriteCell: return only(cells);
    case Shortcut::Kind::WriteExtra: return ofElementWritten(program, arguments[1]);
    case Shortcut::Kind::Resize:
    case Shortcut::Kind::RemoveElement: return only(extents);
    case Shortcut::Kind::WriteByFormula: return only(firstSlot) - only(firstMember);
    case Shortcut::Kind::WriteFields:
        for (int field = 0; field + 1 < std::ssize(arguments); ++field)
            changed |= only(ofMember(shortcut.offset + field * static_cast<int>(sizeof(Value))));
        return changed;
    default: return 0;
    }
}

} // namespace

AreaSet areasOfSlot(const Region& region, Slot slot) {
    const bool isInMemory = region.variableOf(slot) < 0 && slot != region.program.scratchSlot();
    return isInMemory ? only(ofSlot(slot)) | only(anyGlobal) : 0;
}

AreaSet areasChangedBy(const Program& program, const Instruction& instruction) {
    switch (instruction.op) {
    case Op::WriteGlobal: return only(anyGlobal) | (only(count) - only(firstSlot));
    case Op::WriteElement: return ofElementWritten(program, instruction.c);
    case Op::AddElement: return only(extents);
    case Op::WriteCharacter: return only(characters);
    case Op::AddCharacter: return only(characters) | only(strings);
    case Op::Command: {
        const Builtin& command = *program.commands[instruction.c];
        return command.shortcut       ? changedByShortcut(program, *command.shortcut, program.list(instruction.b))
               : command.movesStorage ? all
                                      : all & ~only(tables) & ~only(extents);
    }
    case Op::Call:
    case Op::CallById: return all;
    default: return 0;
    }
}

} // namespace scurry::native
