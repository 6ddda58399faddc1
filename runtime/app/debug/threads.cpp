#include "runtime/app/debug/threads.hpp"

namespace scurry::debug {
namespace {

// `index` is the fibre's place in Inspector::fibres, where the stack comes first.
int idAt(const Fibre& fibre, std::size_t index) {
    return fibre.handle != 0 ? limits::fibres + (fibre.handle & handles::serialMask)
                             : mainThread + static_cast<int>(index);
}

} // namespace

std::vector<Thread> Threads::list() const {
    constexpr std::size_t deepest = 1000; // A fibre that is deeper than this is nearly always in a recursion.
    const std::vector<Fibre*> fibres = inspector.fibres();
    std::vector<Thread> threads;
    if (fibres.empty() || fibres.front()->handle != 0)
        threads.push_back({mainThread, "game"});
    for (std::size_t index = 0; index < fibres.size(); ++index) {
        Fibre& fibre = *fibres[index];
        const std::string& script = inspector.frames(fibre, deepest).back().script->name;
        threads.push_back({idAt(fibre, index), fibre.handle != 0 ? script + " (spawned)" : script});
    }
    return threads;
}

int Threads::idOf(const Fibre& fibre) const {
    if (fibre.handle != 0)
        return idAt(fibre, 0);
    const std::vector<Fibre*> fibres = inspector.fibres();
    return idAt(fibre, std::ranges::find(fibres, &fibre) - fibres.begin());
}

Fibre* Threads::find(int id) const {
    for (std::size_t index = 0; Fibre* fibre : inspector.fibres())
        if (idAt(*fibre, index++) == id)
            return fibre;
    return nullptr;
}

int Threads::foremost() const {
    if (const Fibre* running = inspector.running())
        return idOf(*running);
    const std::vector<Fibre*> fibres = inspector.fibres();
    if (fibres.empty())
        return mainThread;
    const auto onStack = std::ranges::count(fibres, 0, &Fibre::handle);
    return idOf(*fibres[std::max<std::ptrdiff_t>(onStack - 1, 0)]);
}

std::vector<Frame> Threads::frames(int id, std::size_t most) const {
    Fibre* fibre = find(id);
    return fibre != nullptr ? inspector.frames(*fibre, most) : std::vector<Frame>();
}

std::vector<Local> Threads::locals(std::optional<FrameAddress> address) const {
    if (!address)
        return {};
    std::vector<Frame> calls = frames(address->thread, address->depth + 1);
    if (std::ssize(calls) <= address->depth)
        throw std::runtime_error("that call has ended");
    std::vector<Local>& all = calls[address->depth].locals;
    // The compiler's own variables have names in brackets.
    std::erase_if(all, [](const Local& local) { return local.name.starts_with('('); });
    return std::move(all);
}

int Threads::restingHeight(const Fibre& fibre) const {
    if (fibre.state != Fibre::State::Waiting)
        return fibre.stackUsed;
    const Program& program = machine.program();
    return fibre.stackUsed - 1 - program.callsites[program.code[fibre.position].d].savedCount;
}

} // namespace scurry::debug
