// Finds which scripts can wait and which can reach each other, since only calls to those must save the caller's slots.
#include "lang/compiler/unit.hpp"

namespace scurry::compiler {

// Tarjan's algorithm, with a stack of its own because a chain of calls can be as long as the program.
void analyseCalls(Unit& unit) {
    // One more script stands for `run script by id`, and calls every script that has an id.
    std::vector<ScriptUnit>& scripts = unit.scripts;
    const auto byId = static_cast<int>(scripts.size());
    scripts.emplace_back();
    for (int index = 0; index < byId; ++index) {
        if (scripts[index].callsById)
            scripts[index].callees.push_back(byId);
        if (unit.program.scripts[index].parent < 0)
            scripts[byId].callees.push_back(index);
    }

    constexpr int unvisited = 0;
    constexpr int finished = INT32_MAX;
    std::vector<int> order(scripts.size(), unvisited), lowest(scripts.size()), unfinished;
    std::vector<std::pair<int, std::size_t>> path; // Each script with how many of its callees are done.
    int visits = 0;
    const auto visit = [&](int script) {
        order[script] = lowest[script] = ++visits;
        unfinished.push_back(script);
        path.emplace_back(script, 0);
    };

    visit(byId);
    while (!path.empty()) {
        const auto [script, done] = path.back();
        if (done < scripts[script].callees.size()) {
            const int callee = scripts[script].callees[done];
            if (order[callee] == unvisited) {
                visit(callee);
                continue;
            }
            lowest[script] = std::min(lowest[script], lowest[callee]);
            scripts[script].mayWait |= scripts[callee].mayWait;
            scripts[script].recursive |= lowest[callee] != finished;
            ++path.back().second;
            continue;
        }
        path.pop_back();
        if (lowest[script] != order[script])
            continue;
        // The first script of a cycle has by now heard of every wait that any of them can reach.
        for (int member = -1; member != script; unfinished.pop_back()) {
            member = unfinished.back();
            lowest[member] = finished;
            scripts[member].cycle = order[script];
            scripts[member].mayWait = scripts[script].mayWait;
        }
    }
    scripts.pop_back();
}

} // namespace scurry::compiler
