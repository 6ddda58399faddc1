// Turns a failure in a running script into a message with its place and call chain. Nothing is kept for this while
// scripts run: it is all read back from the stack and the program's side tables.
#include "lang/text/text.hpp"
#include "lang/vm/execution.hpp"
#include "lang/vm/linked_code.hpp"

#include <fmt/ranges.h>

namespace scurry {
namespace {

std::string describeCall(const Call& call, const Builtin& builtin, const Slot* arguments) {
    const auto& literals = call.machine.program().literals;
    std::vector<std::string> shown;
    for (int i = 0; i < arguments[-1]; ++i) {
        const Value value = call.registers[arguments[i]];
        const auto literal = literals.find(value);
        const std::string text =
            literal == literals.end() ? std::to_string(value) : fmt::format("{:?}", fromLatin1(literal->second));
        shown.push_back(i < builtin.fixedCount() ? fmt::format("{} = {}", builtin.parameters[i].name, text) : text);
    }
    return shown.empty() ? builtin.name : fmt::format("{}({})", builtin.name, fmt::join(shown, ", "));
}

} // namespace

std::vector<Origin> Execution::callChain(int at, std::size_t most) const {
    std::vector<Origin> chain;
    for (const Value* frame = top; at != Program::rootCall && chain.size() < most;) {
        chain.push_back(program.origins[at]);
        while (chain.back().inlinedAt >= 0)
            chain.push_back(program.inlinedCalls[chain.back().inlinedAt]);
        at = *--frame;
        frame -= program.callsites[program.code[at].d].savedCount;
    }
    return chain;
}

Diagnostic Execution::describe(int at, std::string message) const {
    constexpr std::size_t mostNotes = 16;
    const std::vector<Origin> chain = callChain(at, SIZE_MAX);
    Diagnostic error{Severity::Error, program.sources.place(chain[0].span), std::move(message), {}};
    error.notes.push_back({{}, fmt::format("in script '{}'", program.scripts[chain[0].script].name)});

    for (std::size_t i = 1; i < chain.size();) {
        if (error.notes.size() == mostNotes && i + 2 < chain.size()) {
            error.notes.push_back({{}, fmt::format("{} more calls", chain.size() - 1 - i)});
            i = chain.size() - 1;
        }
        const Origin& call = chain[i];
        std::size_t repeats = 0;
        for (; i < chain.size() && chain[i].span.offset == call.span.offset; ++i)
            ++repeats;
        Place place = program.sources.place(call.span);
        place.lineText.clear();
        error.notes.push_back({std::move(place), fmt::format("called from '{}'{}", program.scripts[call.script].name,
                                                             repeats > 1 ? fmt::format(", {} times", repeats) : "")});
    }
    return error;
}

void Execution::report(int at, std::string message) {
    position = at;
    const Span span = program.origins[at].span;
    const std::uint64_t place = std::uint64_t{span.offset} << 32 | span.length;
    if (linked.reportedPlaces.contains(place))
        return;
    movedStorage = true; // The host may let its user look at the game, and copy it.
    if (!host.report(describe(at, std::move(message))))
        linked.reportedPlaces.insert(place);
}

Value Call::fail(const Builtin& builtin, const Slot* arguments) noexcept {
    std::string message;
    try {
        throw;
    } catch (const RaisedError& error) {
        message = error.what();
    } catch (const std::exception& error) {
        message = fmt::format("{}: {}", describeCall(*this, builtin, arguments), error.what());
    } catch (...) {
        message = fmt::format("{}: the command threw a C++ exception", describeCall(*this, builtin, arguments));
    }
    static_cast<Execution*>(this)->report(position, std::move(message));
    return 0;
}

} // namespace scurry
