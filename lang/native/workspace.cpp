#include "lang/native/workspace.hpp"

namespace scurry::native {

void Workspace::prepare(Execution& running) {
    execution = &running;
    slots = running.registers;
    top = running.top;
    stackEnd = running.stackEnd;
    interrupt = running.interrupt;
    strings = running.strings;
    entries = &running.machine.arrays.allEntries();
    arrayValues = &running.machine.arrays.total();
    firstEntry = entries->data();
    entryMask = static_cast<std::uint32_t>((entries->size() - 1) * entrySpacing);
    foundPlaces = 0;
    running.movedStorage = false;
}

void writeBack(Workspace* workspace, const Exit* exit, const std::int64_t* frame) noexcept {
    for (const auto& [slot, location] : *exit->variables)
        workspace->slots[slot] = location.kind == Location::Kind::Register ? workspace->held[location.number]
                                 : location.kind == Location::Kind::Frame  ? static_cast<Value>(frame[location.number])
                                                                           : location.number;
}

void findStorage(Workspace* workspace, int place, Value layer) noexcept {
    // Made in place, since copying what was just written piece by piece stalls the processor.
    new (&workspace->found[place].items) Items((*workspace->places)[place].find(*workspace->execution, layer));
    workspace->found[place].layer = layer;
    workspace->foundPlaces |= 1U << place;
}

Value runSlowly(Execution* execution, int position) noexcept {
    execution->runSlowly(position);
    return execution->registers[execution->program.code[position].a];
}

} // namespace scurry::native
