#include "runtime/app/debug/variables.hpp"

#include "lang/text/text.hpp"
#include "runtime/app/values.hpp"

#include <charconv>

#include <fmt/format.h>

namespace scurry::debug {
namespace {

// The number in a name such as "$3" or "[3]".
std::optional<int> numberIn(std::string_view name, std::string_view prefix, std::string_view suffix = {}) {
    if (!name.starts_with(prefix))
        return std::nullopt;
    int number = 0;
    const char* end = name.data() + name.size();
    const auto [rest, fault] = std::from_chars(name.data() + prefix.size(), end, number);
    return fault == std::errc() && std::string_view(rest, end) == suffix ? std::optional(number) : std::nullopt;
}

Value valueOf(const Evaluation& result) {
    if (result.errors.empty())
        return result.value;
    const Diagnostic& error = result.errors.front();
    const bool hasHint = !error.notes.empty() && error.notes.front().message.starts_with("help:");
    throw std::runtime_error(hasHint ? error.message + "; " + error.notes.front().message : error.message);
}

std::runtime_error noSuchVariable(const std::string& name) {
    return std::runtime_error(fmt::format("there is no variable '{}' here", name));
}

} // namespace

template <class Thing>
int Variables::Numbering<Thing>::numberOf(const Thing& thing) {
    const auto [entry, isNew] = numbers.try_emplace(thing, static_cast<int>(things.size()) + 1);
    if (isNew)
        things.push_back(thing);
    return entry->second;
}

template <class Thing>
Thing Variables::Numbering<Thing>::at(int number, std::string_view what) const {
    if (number < 1 || number > std::ssize(things))
        throw std::runtime_error(fmt::format("there is no {} {} at this stop", what, number));
    return things[number - 1];
}

std::vector<StackFrame> Variables::stack(int thread, int first, int count) {
    const std::vector<Frame> calls = Threads(machine()).frames(thread, static_cast<std::size_t>(first) + count);
    std::vector<StackFrame> shown;
    for (int depth = first; depth < std::ssize(calls); ++depth)
        shown.push_back({frames.numberOf({thread, depth}), calls[depth].script->name,
                         machine().program().origins[calls[depth].position].span});
    return shown;
}

std::vector<Scope> Variables::scopes(int frameId) {
    using enum Container::Kind;
    const FrameAddress frame = frames.at(frameId, "frame");
    std::vector<Scope> all{{"Locals", containers.numberOf({Locals, frame}), true},
                           {"Globals", containers.numberOf({Globals, frame})},
                           {"Strings", containers.numberOf({Strings, frame})}};
    if (!unnamedGlobals().empty())
        all.push_back({"Unnamed globals", containers.numberOf({UnnamedGlobals, frame})});
    return all;
}

// Those that are not 0.
std::vector<int> Variables::unnamedGlobals() const {
    std::vector<bool> isNamed(machine().program().globalCount);
    for (const Global& global : machine().program().globals)
        isNamed[global.slot] = true;
    std::vector<int> ids;
    for (int id = 0; id < limits::numberedGlobals; ++id)
        if (!isNamed[id] && machine().global(id) != 0)
            ids.push_back(id);
    return ids;
}

bool Variables::isIndexed(int reference) const {
    return containers.at(reference, "variable reference").kind == Container::Kind::Elements;
}

std::vector<Variable> Variables::children(int reference, std::size_t first, std::size_t count) {
    const auto [kind, frame, handle] = containers.at(reference, "variable reference");
    std::vector<Variable> all;
    switch (kind) {
    case Container::Kind::Locals:
        for (const Local& local : Threads(machine()).locals(frame))
            all.push_back(describe(std::string(local.name), *local.value, frame, std::string(local.name)));
        break;
    case Container::Kind::Globals:
        for (const Global& global : machine().program().globals)
            all.push_back(describe(global.name, machine().global(global.slot), frame, global.name));
        break;
    case Container::Kind::UnnamedGlobals:
        for (const int id : unnamedGlobals())
            all.push_back(
                describe(fmt::format("[{}]", id), machine().global(id), frame, fmt::format("read global({})", id)));
        break;
    case Container::Kind::Strings:
        for (int id = 0; id < limits::stringSlots; ++id)
            if (!machine().stringSlot(id).empty())
                all.push_back(describeString(id));
        break;
    case Container::Kind::Elements:
        const Array& array = machine().array(player, handle);
        for (std::size_t index = first; index < std::min(array.size(), first + count); ++index)
            all.push_back(describe(fmt::format("[{}]", index), array[index], frame));
        return all;
    }
    all.erase(all.begin(), all.begin() + std::min(first, all.size()));
    all.resize(std::min(count, all.size()));
    return all;
}

Variable Variables::describe(std::string name, Value value, std::optional<FrameAddress> frame, std::string expression) {
    Variable variable{std::move(name), showValue(player.state, value), std::move(expression)};
    if (const Array* array = machine().arrays.find(value); array != nullptr && !array->empty()) {
        variable.reference = containers.numberOf({Container::Kind::Elements, frame, value});
        variable.length = array->size();
    }
    return variable;
}

Variable Variables::describeString(int id) const {
    const std::string name = fmt::format("${}", id);
    return {name, showString(machine().stringSlot(id)), name};
}

Value& Variables::find(Machine& machine, const Container& container, const std::string& name) {
    if (container.kind == Container::Kind::Locals) {
        for (const Local& local : Threads(machine).locals(container.frame))
            if (nameKey(local.name) == nameKey(name))
                return *local.value;
    } else if (container.kind == Container::Kind::Globals) {
        for (const Global& global : machine.program().globals)
            if (nameKey(global.name) == nameKey(name))
                return machine.global(global.slot);
    } else if (const std::optional<int> index = numberIn(name, "[", "]")) {
        if (container.kind == Container::Kind::UnnamedGlobals)
            return machine.global(*index);
        if (Value* element = machine.arrays.lookup().element(container.array, *index))
            return *element;
    }
    throw noSuchVariable(name);
}

Variable Variables::set(int reference, const std::string& name, const std::string& text) {
    const Container container = containers.at(reference, "variable reference");
    if (container.kind == Container::Kind::Strings) {
        const std::optional<int> id = numberIn(name, "$");
        return id ? setString(*id, text) : throw noSuchVariable(name);
    }
    find(machine(), container, name);
    if (nameKey(text).empty())
        throw std::runtime_error("give a number or an expression");
    const auto store = [container, name](Machine& changed, Value value) { find(changed, container, name) = value; };
    return describe(name, valueOf(makeChange({container.frame, text, store})), container.frame);
}

Variable Variables::setString(int id, const std::string& text) {
    machine().stringSlot(id);
    if (text.starts_with('"')) {
        valueOf(makeChange({.statements = fmt::format("${} = {}", id, text)}));
    } else {
        StringSlot::checkLength(text.size());
        valueOf(
            makeChange({.store = [id, text](Machine& changed, Value) { changed.stringSlot(id) = toLatin1(text); }}));
    }
    return describeString(id);
}

Variable Variables::evaluate(std::optional<int> frameId, const std::string& text, bool mayChange) {
    if (const std::optional<int> id = numberIn(text, "$"))
        return describeString(*id);
    const std::optional<FrameAddress> frame = frameId ? std::optional(frames.at(*frameId, "frame")) : std::nullopt;
    if (mayChange)
        return describe(text, valueOf(makeChange({frame, text})), frame);
    const std::vector<Local> locals = Threads(machine()).locals(frame);
    Expression expression(*player.game, text, locals);
    return describe(text, valueOf(expression.run(player.state, player, Expression::Changes::Undo, locals)), frame);
}

} // namespace scurry::debug
