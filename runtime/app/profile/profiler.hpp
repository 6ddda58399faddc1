// Follows a game's scripts and says where the time goes. Commands and the engine are timed, less the cost of timing
// them. Instructions are counted and priced (see costs.hpp), so the time spent following them is in no figure.
#pragma once

#include "lang/vm/observer.hpp"
#include "runtime/app/profile/call_tree.hpp"
#include "runtime/app/profile/costs.hpp"
#include "runtime/app/profile/stopwatch.hpp"

namespace scurry {

struct Profile {
    CallTree tree;
    int engine = tree.child(CallTree::root, tree.idOf({.name = "(engine)"})); // Nodes of the tree.
    int betweenTicks = tree.child(CallTree::root, tree.idOf({.name = "(between ticks)"}));
    std::map<int, std::string> lineTexts; // By activity.

    std::int64_t ticks = 0;
    std::int64_t slowestTick = 0;
    double slowestNanoseconds = 0;
};

// The machines that it observes must run `observedCode`, compiled without optimising. Their programs may change.
class Profiler final : public Observer {
public:
    explicit Profiler(const std::shared_ptr<const Builtins>& builtins);

    void beginTick(std::int64_t tick);
    void endTick();
    Profile finish();

    void beginTurn(Execution& execution) override;
    bool beforeInstruction(Execution& execution) override;
    void endTurn(Execution& execution) override;

private:
    // One instruction. The first three are activities.
    struct Site {
        int script = 0;
        int line = 0;
        int command = 0; // 0 if it calls none.
        double cost = 0;
        bool isMark = false;
        std::int64_t runs = 0;
        int lastScriptNode = CallTree::root;
        int lastLineNode = 0;
    };

    static constexpr int noCaller = -1;
    static constexpr int control = -1; // In place of a node, for a lap that measures `lapCost`.

    void study(const Program& next);
    void addUpRuns();
    int lineNodeOf(int position);
    void findCallers(const Execution& execution);
    void timeFromNow(int node);

    Profile profile;
    InstructionCosts costs;

    // Some of the marks that start statements are timed as commands are. They do nothing, so that gives the cost of
    // timing, and follows it as the processor's speed and load change.
    double lapCost = 0;
    unsigned marksPassed = 0;

    Stopwatch stopwatch;
    int timed = CallTree::root; // The node whose lap is running. The root's are thrown away.

    std::tuple<const Program*, std::size_t, std::uint32_t> studied; // An address alone may be used again.
    std::vector<Site> sites;

    std::vector<int> calls;    // The script nodes of the running fibre, outermost first.
    int caller = noCaller;     // The line node of the instruction before, if that was a call.
    std::ptrdiff_t height = 0; // Of the fibre's stack at that call.

    std::int64_t tickNumber = 0;
    double tickNanoseconds = 0;
    bool inTick = false;
};

} // namespace scurry
