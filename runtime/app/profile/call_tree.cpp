#include "runtime/app/profile/call_tree.hpp"

#include <algorithm>

namespace scurry {
namespace {

std::uint64_t keyOf(int parent, int activity) {
    return static_cast<std::uint64_t>(parent) << 32 | static_cast<std::uint64_t>(activity);
}

} // namespace

CallTree::CallTree(std::size_t mostBranches)
    : mostBranches(mostBranches), otherCallers(idOf({.name = "(other callers)"})) {}

int CallTree::idOf(const Activity& activity) {
    const auto [entry, isNew] = ids.emplace(activity, activities.size());
    if (isNew) {
        activities.push_back(activity);
        counts.push_back(0);
    }
    return entry->second;
}

int CallTree::child(int parent, int activity) {
    if (const auto known = branches.find(keyOf(parent, activity)); known != branches.end())
        return known->second;
    const bool isScript = activities[activity].kind == Activity::Kind::Script;
    const int outer = isScript ? outerCall(parent, activity) : root;
    if (branches.size() >= mostBranches || (isScript && nodes[parent].depth >= mostDepth))
        return outer != root ? outer : withoutCallers(parent, activity);
    return outer != root ? branches[keyOf(parent, activity)] = outer : addChild(parent, activity);
}

int CallTree::addChild(int parent, int activity) {
    const auto [branch, isNew] = branches.emplace(keyOf(parent, activity), nodes.size());
    if (isNew)
        nodes.push_back({parent, activity, nodes[parent].depth + 1});
    return branch->second;
}

// The innermost call of a script that is in progress twice, or else the root.
int CallTree::outerCall(int parent, int script) const {
    int innermost = root;
    for (int node = parent; node != root; node = nodes[node].parent) {
        if (nodes[node].activity != script)
            continue;
        if (innermost != root)
            return innermost;
        innermost = node;
    }
    return root;
}

// These nodes are no more than the program has scripts, lines and calls of commands.
int CallTree::withoutCallers(int parent, int activity) {
    if (activities[activity].kind == Activity::Kind::Script)
        return addChild(addChild(root, otherCallers), activity);
    return addChild(parent == root ? root : withoutCallers(nodes[parent].parent, nodes[parent].activity), activity);
}

std::vector<CallTree::Figures> CallTree::figures() const {
    std::vector<Figures> all(activities.size());
    std::vector<int> inProgress(activities.size());
    double clock = 0;
    walk(
        [&](const Node& node) {
            if (inProgress[node.activity]++ == 0)
                all[node.activity].total -= clock;
            const double own = std::max(node.nanoseconds, 0.0);
            clock += own;
            all[node.activity].self += own;
            if (activities[node.activity].kind == Activity::Kind::Line)
                all[nodes[node.parent].activity].self += own;
            for (const Node* outer = &node;; outer = &nodes[outer->parent]) {
                all[outer->activity].withCommands += own;
                const Activity::Kind kind = activities[outer->activity].kind;
                if (kind != Activity::Kind::Command && kind != Activity::Kind::Line)
                    break;
            }
        },
        [&](const Node& node) {
            if (--inProgress[node.activity] == 0)
                all[node.activity].total += clock;
        });
    for (std::size_t id = 0; id < all.size(); ++id)
        all[id].count = counts[id];
    return all;
}

} // namespace scurry
