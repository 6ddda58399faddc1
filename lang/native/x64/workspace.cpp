#include "lang/native/x64/workspace.hpp"

namespace scurry::native {

void Workspace::writeBack(const Region& region, int position) {
    forEachIn(region.liveBefore(position) & region.inRegisters, [&](int index) {
        slots[region.candidates[index].slot] = held[region.candidates[index].processorRegister];
    });
}

void Workspace::readAhead(const Region& region, int position) {
    forEachIn(region.liveBefore(position) & region.inRegisters, [&](int index) {
        held[region.candidates[index].processorRegister] = slots[region.candidates[index].slot];
    });
}

void runSlowly(Workspace* workspace, int position) noexcept {
    const Region& region = workspace->stoppedIn->region;
    workspace->writeBack(region, position);
    workspace->execution->top = workspace->top;
    workspace->readAhead(region, workspace->execution->runSlowly(position));
}

Value accessElementSlowly(Workspace* workspace, int position, int view) noexcept {
    Execution& execution = *workspace->execution;
    const Instruction& instruction = execution.program.code[position];
    const Value handle = workspace->slots[instruction.b];
    Array* array = execution.accessElement(position);
    if (view != ViewPlan::noView) {
        workspace->viewHandle[view] = handle;
        workspace->viewValues[view] = array != nullptr ? array->data() : nullptr;
        workspace->viewLength[view] = array != nullptr ? static_cast<std::uint32_t>(array->size()) : 0;
    }
    return workspace->slots[instruction.a];
}

Value readGridSlowly(Workspace* workspace, int position, int place) noexcept {
    Execution& execution = *workspace->execution;
    const Instruction& instruction = execution.program.code[position];
    const Builtin& command = *execution.program.commands[instruction.c];
    const Slot* arguments = execution.lists + instruction.b;
    const Value third = arguments[-1] > 2 ? workspace->slots[arguments[2]] : 0;
    const CellGrid grid = command.grid.find(execution, third);
    workspace->gridCells[place] = grid.cells;
    workspace->gridWidth[place] = grid.width;
    workspace->gridHeight[place] = grid.height;
    workspace->gridZero[place] = grid.zero;
    workspace->gridThird[place] = third;
    return command.thunk(execution, command, arguments);
}

Callee passArguments(Workspace* workspace, int count, int script) noexcept {
    const Script& callee = workspace->execution->program.scripts[script];
    for (int i = 0; i < callee.parameterCount; ++i)
        workspace->slots[callee.firstSlot + i] = i < count ? workspace->arguments[i] : 0;
    return {callee.entry, workspace->callEntries[script]};
}

} // namespace scurry::native
