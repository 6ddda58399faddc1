// A machine's data. scheduler.cpp has its fibres.
#include "lang/vm/machine.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/execution.hpp"
#include "lang/vm/linked_code.hpp"

#include <fmt/format.h>

namespace scurry {

Machine::Machine(std::shared_ptr<const Program> program, MachineOptions options)
    : code(std::move(program)), accelerator(options.accelerator), strings(limits::stringSlots) {
    link();
    seed(options.seed);
}

void Machine::link() {
    linked = std::make_shared<LinkedCode>(*code, accelerator != nullptr);
    registers.assign(code->constants.size() + code->slotCount, 0);
    std::ranges::reverse_copy(code->constants, registers.begin());
    if (accelerator != nullptr)
        linked->accelerator = accelerator(*code, *linked);
}

void Machine::swapMemory(Machine& other) {
    std::swap_ranges(&global(0), &global(0) + std::min(code->globalCount, other.code->globalCount), &other.global(0));
    strings.swap(other.strings);
    std::swap(arrays, other.arrays);
    std::swap(generator, other.generator);
    formerLiterals.swap(other.formerLiterals);

    // The memory may now hold a literal that only this program has, such as one that was typed.
    if (code->literals.size() > other.code->literals.size())
        other.keepLiterals(*code, *other.code);
}

void Machine::keepLiterals(const Program& having, const Program& lacking) {
    Literals kept = formerLiterals ? *formerLiterals : Literals();
    for (const auto& literal : having.literals)
        if (!lacking.literals.contains(literal.first))
            kept.insert(literal);
    formerLiterals = std::make_shared<const Literals>(std::move(kept));
}

// Between ticks, the slots above the globals hold nothing that a script will read.
bool Machine::operator==(const Machine& other) const {
    return save() == other.save() && generator == other.generator && stack == other.stack && spawned == other.spawned &&
           lastHandle == other.lastHandle;
}

Value& Machine::global(Value id) {
    if (id < 0 || id >= code->globalCount)
        throw ScriptError(fmt::format("there is no global {}; they go from 0 to {}", id, limits::numberedGlobals - 1));
    return registers[code->constants.size() + id];
}

void Machine::throwNoString(Value id) {
    if (handles::is(handles::literal, id))
        throw ScriptError("a string literal cannot be changed; copy it to a numbered string first");
    throw ScriptError(fmt::format("there is no string {}; they go from 0 to {}", id, limits::stringSlots - 1));
}

std::string_view Machine::literal(Value handle) const {
    const auto found = code->literals.find(handle);
    if (found != code->literals.end())
        return found->second;
    if (formerLiterals && formerLiterals->contains(handle))
        return formerLiterals->at(handle);
    if (handles::is(handles::literal, handle))
        throw ScriptError("that string literal is no longer in the scripts");
    throwNoString(handle);
}

Array& Machine::extraData(Host& host, Value handle) {
    if (handles::is(handles::array, handle))
        throw ScriptError("that array has been freed");
    Array* extra = host.extraData(handle);
    if (extra == nullptr)
        throw ScriptError(fmt::format("{} is not an array, nor anything with extra data", handle));
    return *extra;
}

void Machine::resize(Array& array, std::int64_t length) {
    arrays.resize(array, length, running != nullptr ? &running->host : nullptr);
}

Value Machine::random(Value lowest, Value highest) {
    const auto fraction = static_cast<std::int64_t>(generator() >> 33);
    return static_cast<Value>(lowest + ((fraction * (std::int64_t{highest} - lowest + 1)) >> 31));
}

void Machine::seed(std::uint64_t seed) {
    // Neighbouring seeds would otherwise begin with related numbers.
    std::seed_seq scrambled{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32)};
    generator.seed(scrambled);
}

SavedMemory Machine::save() const {
    SavedMemory saved;
    const Value* globals = registers.data() + code->constants.size();
    for (int id = 0; id < limits::numberedGlobals; ++id)
        if (globals[id] != 0)
            saved.numberedGlobals[id] = globals[id];
    for (const Global& named : code->globals)
        if (named.slot >= limits::numberedGlobals)
            saved.namedGlobals[nameKey(named.name)] = globals[named.slot];
    for (int id = 0; id < limits::stringSlots; ++id)
        if (!strings[id].empty())
            saved.strings[id] = strings[id];
    arrays.save(saved);
    return saved;
}

void Machine::restore(const SavedMemory& saved) {
    for (const auto& [id, value] : saved.numberedGlobals)
        if (id < 0 || id >= limits::numberedGlobals)
            throw ScriptError(fmt::format("there is no global {}", id));
    for (const auto& [id, text] : saved.strings) {
        stringSlot(id);
        StringSlot::checkLength(text.size());
    }
    arrays = Arrays::restore(saved);

    std::fill_n(&global(0), code->globalCount, 0);
    for (const auto& [id, value] : saved.numberedGlobals)
        global(id) = value;
    for (const Global& named : code->globals)
        if (const auto value = saved.namedGlobals.find(nameKey(named.name)); value != saved.namedGlobals.end())
            global(named.slot) = value->second;
    std::ranges::fill(strings, std::string());
    for (const auto& [id, text] : saved.strings)
        strings[id] = text;
}

} // namespace scurry
