// Moves a machine to an edited program. Each waiting fibre is read as frames with named variables, and its stack is
// then built again as the new code would have built it.
#include "lang/text/text.hpp"
#include "lang/vm/counterparts.hpp"
#include "lang/vm/inspection.hpp"

#include <utility>

#include <fmt/format.h>

namespace scurry {
namespace {

// Why a frame has no place in the edited program.
struct Stranded {
    const Frame& frame;
    std::string_view reason;
};

// The temporaries that are in use at a call, by what they stand for.
struct Temporaries {
    Temporaries(const Program& program, int position) : site(program.callsites[program.code[position].d]) {
        const Script& script = program.scriptAt(position);
        first = static_cast<Slot>(script.firstSlot + script.variables.size());
        for (int index = site.loop; index >= 0; index = program.loops[index].outer)
            loops.push_back(&program.loops[index]);
        for (Slot slot = first; slot < site.firstSaved + site.savedCount; ++slot) {
            const auto isBound = [&](const CountedLoop* loop) { return loop->limit == slot || loop->step == slot; };
            if (slot != site.result && std::ranges::none_of(loops, isBound))
                operands.push_back(slot);
        }
    }

    const Callsite& site;
    Slot first;
    std::vector<const CountedLoop*> loops; // Innermost first.
    std::vector<Slot> operands;            // The parts of an expression that were evaluated before the call.
};

class FibreMover {
public:
    FibreMover(const Program& before, const Program& after)
        : before(before), after(after), counterparts(before, after), slots(after.slotCount) {}

    Fibre moved(const Fibre& fibre, std::span<const Frame> frames) {
        Fibre result = fibre;
        if (fibre.state == Fibre::State::New) {
            const Script& script = scriptFor(frames[0]);
            placeVariables(frames[0], script);
            result.position = script.entry;
            result.arguments.assign(&slots[script.firstSlot], &slots[script.firstSlot] + script.parameterCount);
            return result;
        }
        result.stack = {Program::rootCall};
        for (const Frame* frame = frames.data() + frames.size(); frame != frames.data();) {
            --frame;
            const Script& script = scriptFor(*frame);
            const std::optional<int> call = counterparts.callFor(frame->position);
            if (!call)
                throw Stranded{*frame, "the edit has removed this call, or left it unclear which one it is now"};
            placeVariables(*frame, script);
            const Temporaries temporaries(after, *call);
            placeTemporaries(*frame, temporaries);
            const auto saved = slots.begin() + temporaries.site.firstSaved;
            result.stack.insert(result.stack.end(), saved, saved + temporaries.site.savedCount);
            result.stack.push_back(result.position = *call);
        }
        result.stackUsed = static_cast<int>(result.stack.size());
        return result;
    }

    // Any variable, timer or menu may hold a script's id, which changes if a new script's name hashes to the same.
    std::vector<Diagnostic> renumberedScripts() const {
        std::vector<Diagnostic> problems;
        for (const Script& script : before.scripts)
            if (const Script* edited = counterparts.scriptFor(script);
                edited && !script.typed && edited->id != script.id)
                problems.push_back({Severity::Error, after.placeOf(*edited),
                                    fmt::format("the edit has changed the id of the script '{}' from {} to {}",
                                                script.name, script.id, edited->id)});
        return problems;
    }

private:
    const Script& scriptFor(const Frame& frame) const {
        const Script* script = counterparts.scriptFor(*frame.script);
        if (script == nullptr)
            throw Stranded{frame, "the edit has removed or renamed it"};
        return *script;
    }

    // A new variable starts at 0, and a new parameter at its default.
    void placeVariables(const Frame& frame, const Script& script) {
        const auto own = std::span(frame.locals).first(std::min(frame.locals.size(), frame.script->variables.size()));
        for (std::size_t i = 0; i < script.variables.size(); ++i) {
            const std::string& name = script.variables[i];
            const auto kept =
                i < own.size() && own[i].name == name
                    ? own.begin() + static_cast<std::ptrdiff_t>(i)
                    : std::ranges::find(own, nameKey(name), [](const Local& one) { return nameKey(one.name); });
            slots[script.firstSlot + i] = kept != own.end()            ? *kept->value
                                          : i < script.defaults.size() ? script.defaults[i]
                                                                       : 0;
        }
    }

    void placeTemporaries(const Frame& frame, const Temporaries& now) {
        Temporaries then(before, frame.position);
        const auto carry = [&](Slot from, Slot to) {
            if (!Program::isConstant(to))
                slots[to] = Program::isConstant(from) ? before.constant(from) : frame.held[from - then.first];
        };
        carry(then.site.result, now.site.result);
        for (const CountedLoop* loop : now.loops) {
            const auto same = std::ranges::find(then.loops, nameKey(loop->counter),
                                                [](const CountedLoop* one) { return nameKey(one->counter); });
            if (same == then.loops.end())
                throw Stranded{frame, "the edit has put this call inside a `for` that has not begun"};
            carry((*same)->limit, loop->limit);
            carry((*same)->step, loop->step);
            then.loops.erase(same); // A loop around it may have the same counter.
        }
        if (then.operands.size() != now.operands.size())
            throw Stranded{frame, "the edit has changed the expression around this call, which is half evaluated"};
        for (std::size_t i = 0; i < now.operands.size(); ++i)
            carry(then.operands[i], now.operands[i]);
    }

    const Program& before;
    const Program& after;
    Counterparts counterparts;
    std::vector<Value> slots;
};

} // namespace

std::vector<Diagnostic> Machine::adopt(std::shared_ptr<const Program> edited) {
    if (running != nullptr)
        throw ScriptError("a machine cannot change its program while a script is running");
    if (edited == code)
        return {};

    const Inspector inspector(*this);
    FibreMover mover(*code, *edited);
    std::deque<Fibre> movedStack;
    std::deque<Fibre> movedSpawned;
    std::vector<Diagnostic> problems = mover.renumberedScripts();
    std::unordered_set<int> reported;
    for (Fibre* fibre : inspector.fibres()) {
        const std::vector<Frame> frames = inspector.frames(*fibre);
        try {
            (fibre->handle == 0 ? movedStack : movedSpawned).push_back(mover.moved(*fibre, frames));
        } catch (const Stranded& stranded) {
            // What was typed into a console is in no file, so it ends with the program that it was added to.
            if (!frames.back().script->typed && reported.insert(stranded.frame.position).second)
                problems.push_back({Severity::Error, code->sources.place(code->origins[stranded.frame.position].span),
                                    fmt::format("the running script '{}' cannot go on from here: {}",
                                                stranded.frame.script->name, stranded.reason)});
        }
    }
    if (!problems.empty())
        return problems;

    stack = std::move(movedStack);
    spawned = std::move(movedSpawned);
    spawnedHandles.clear();
    stackValues = 0;
    for (const Fibre& fibre : stack)
        stackValues += fibre.stack.size();
    for (const Fibre& fibre : spawned) {
        stackValues += fibre.stack.size();
        spawnedHandles.insert(fibre.handle);
    }

    keepLiterals(*code, *edited);

    // A global that has a name keeps its value, whatever its number is now.
    const std::vector<Value> globals(&global(0), &global(0) + code->globalCount);
    std::unordered_map<std::string, Value> named;
    for (const Global& one : code->globals)
        named.emplace(nameKey(one.name), globals[one.slot]);
    const std::shared_ptr<const Program> old = std::exchange(code, std::move(edited));
    link();
    std::copy_n(globals.begin(), limits::numberedGlobals, &global(0));
    for (const Global& one : code->globals)
        if (const auto kept = named.find(nameKey(one.name)); kept != named.end())
            global(one.slot) = kept->second;
    return {};
}

} // namespace scurry
