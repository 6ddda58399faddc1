// Where time went: a tree in which scripts hold their lines, and lines the scripts and commands that they call.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace scurry {

// Something that takes time.
struct Activity {
    enum class Kind { Engine, Script, Line, Command };

    bool operator<(const Activity& other) const {
        return std::tie(kind, name, file, line) < std::tie(other.kind, other.name, other.file, other.line);
    }

    Kind kind = Kind::Engine;
    std::string name; // A line's is that of its script.
    std::string file;
    int line = 0;
};

class CallTree {
public:
    static constexpr int root = 0;
    static constexpr int mostDepth = 200;

    struct Node {
        int parent = root; // It comes earlier in `nodes`.
        int activity = 0;
        int depth = 0;
        double nanoseconds = 0; // Its own. Taking off the cost of measuring can leave it below 0.
    };

    struct Figures {
        double self = 0;
        double total = 0;
        std::int64_t count = 0;
        double withCommands = 0; // Its own time, and that of the commands that it calls itself.
    };

    // After that many branches, or at `mostDepth`, new callers are no longer told apart.
    explicit CallTree(std::size_t mostBranches = 100'000);

    int idOf(const Activity& activity);
    const Activity& activity(int id) const { return activities[id]; }
    void count(int activity, std::int64_t times) { counts[activity] += times; }

    // The node for an activity within another. Recursion comes back to an outer node after one round.
    int child(int parent, int activity);

    // By activity. A script's own time is that of its lines, and no total counts recursion twice.
    std::vector<Figures> figures() const;

    // Calls `enter` with each node, then walks what is inside it, then calls `leave`.
    void walk(const auto& enter, const auto& leave) const {
        std::vector<std::vector<int>> children(nodes.size());
        for (int node = root + 1; node < std::ssize(nodes); ++node)
            children[nodes[node].parent].push_back(node);
        const auto visit = [&](const auto& self, int parent) -> void {
            for (const int node : children[parent]) {
                enter(nodes[node]);
                self(self, node);
                leave(nodes[node]);
            }
        };
        visit(visit, root);
    }

    std::vector<Node> nodes{Node{}};

private:
    int addChild(int parent, int activity);
    int outerCall(int parent, int script) const;
    int withoutCallers(int parent, int activity);

    std::size_t mostBranches;
    std::vector<Activity> activities;
    std::vector<std::int64_t> counts;
    std::map<Activity, int> ids;
    std::unordered_map<std::uint64_t, int> branches; // By parent and activity.
    int otherCallers;
};

} // namespace scurry
