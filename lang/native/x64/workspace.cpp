#include "lang/native/x64/workspace.hpp"

namespace scurry::native {

void Workspace::forgetViews() {
    std::ranges::fill(viewLength, 0);
    std::ranges::fill(placeWidth, 0);
    std::ranges::fill(recordHandle, -1);
    firstEntry = arrays->data();
    entryOffsetMask = static_cast<std::uint32_t>((arrays->size() - 1) * sizeof(Arrays::Entry));
}

void Workspace::forgetViewsIfMoved() {
    if (std::exchange(execution->movedStorage, false))
        forgetViews();
}

void Workspace::findStorage(int place, Value layer) {
    if (placeWidth[place] != 0 && placeLayer[place] == layer)
        return;
    const Items items = (*places)[place].find(*execution, layer);
    placeFirst[place] = items.first;
    placeWidth[place] = items.width;
    placeHeight[place] = items.height;
    placeZero[place] = items.zero;
    placeBlank[place] = items.blank;
    placeLayer[place] = layer;
}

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
    workspace->forgetViewsIfMoved();
}

Value accessElementSlowly(Workspace* workspace, int position, int view) noexcept {
    Execution& execution = *workspace->execution;
    const Instruction& instruction = execution.program.code[position];
    const Value handle = workspace->slots[instruction.b];
    Array* array = execution.accessElement(position);
    workspace->forgetViewsIfMoved();
    if (workspace->places->extraData != nullptr)
        workspace->findStorage(Places::ofExtraData, 0);
    if (view != ViewPlan::noView) {
        workspace->viewHandle[view] = handle;
        workspace->viewValues[view] = array != nullptr ? array->data() : nullptr;
        workspace->viewLength[view] = array != nullptr ? static_cast<std::uint32_t>(array->size()) : 0;
    }
    return workspace->slots[instruction.a];
}

Value runShortcutSlowly(Workspace* workspace, int position, int place) noexcept {
    Execution& execution = *workspace->execution;
    const Instruction& instruction = execution.program.code[position];
    const Builtin& command = *execution.program.commands[instruction.c];
    const auto arguments = execution.program.list(instruction.b);
    const Value result = command.thunk(execution, command, arguments.data());
    workspace->forgetViewsIfMoved();
    const std::optional<Slot> layer = layerOf(*command.shortcut, arguments);
    workspace->findStorage(place, layer ? workspace->slots[*layer] : 0);
    return result;
}

Callee passArguments(Workspace* workspace, int count, int script) noexcept {
    const Script& callee = workspace->execution->program.scripts[script];
    for (int i = 0; i < callee.parameterCount; ++i)
        workspace->slots[callee.firstSlot + i] = i < count ? workspace->arguments[i] : 0;
    return {callee.entry, workspace->callEntries[script]};
}

} // namespace scurry::native
