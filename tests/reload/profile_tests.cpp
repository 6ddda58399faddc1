// The profiler's counts and the shape of its figures. How near they are to the truth is for a benchmark to say.
#include "runtime/app/profile/report.hpp"
#include "tests/reload/support.hpp"

#include <thread>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace scurry;
using namespace std::chrono_literals;
using Kind = Activity::Kind;

namespace {

std::shared_ptr<const Builtins> withSlowCommands() {
    Builtins builtins = allCommands();
    builtins.add("work", {}, "Keeps the processor busy for 2 ms.", [] {
        for (const auto start = threadProcessorTime(); threadProcessorTime() - start < 2ms;) {
        }
    });
    builtins.add("doze", {}, "Sleeps.", [] { std::this_thread::sleep_for(100ms); });
    return std::make_shared<const Builtins>(std::move(builtins));
}

class Profiled {
public:
    explicit Profiled(const std::string& script) : play(load(script), {.machine = {.accelerator = observedCode}}) {
        play.observer = &profiler;
    }

    std::shared_ptr<const Game> load(const std::string& script) const {
        const MemoryFiles files(std::map<std::string, std::string>{{"scripts/main.hss", script}});
        GameLoader loader(files, {.optimise = false}, builtins);
        std::shared_ptr<const Game> game = loader.load();
        INFO(textOf(loader.takeDiagnostics()));
        REQUIRE(game);
        return game;
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            profiler.beginTick(tick);
            play.play(1);
            profiler.endTick();
        }
    }

    void finish() { profile = profiler.finish(); }

    CallTree::Figures operator()(Kind kind, const std::string& name, int line = 0) {
        const int id = profile.tree.idOf({kind, name, kind == Kind::Command ? "" : "scripts/main.hss", line});
        return profile.tree.figures()[id];
    }

    std::shared_ptr<const Builtins> builtins = withSlowCommands();
    Profiler profiler{builtins};
    Playing play;
    Profile profile;
};

const std::string chores = R"(plotscript, main, begin
  while (true) do (
    chore
    pause
  )
end
script, chore, begin
  variable(i)
  for (i, 1, 10) do (
    hero x(me)
  )
  work
  run script by id(@nothing)
end
script, pause (wait(2))
script, nothing ()
)";

} // namespace

TEST_CASE("the profiler counts calls and lines, and charges callers for what they call") {
    Profiled profiled(chores);
    profiled.run(6);
    profiled.finish();
    CHECK(profiled(Kind::Script, "main").count == 1);
    CHECK(profiled(Kind::Script, "chore").count == 3);
    CHECK(profiled(Kind::Script, "nothing").count == 3);
    CHECK(profiled(Kind::Line, "chore", 10).count == 30);
    CHECK(profiled(Kind::Command, "hero x").count == 30);

    const double work = profiled(Kind::Command, "work").self;
    CHECK(work > 5e6);
    CHECK(profiled(Kind::Line, "chore", 12).total >= work);
    CHECK(profiled(Kind::Line, "main", 3).total >= profiled(Kind::Script, "chore").total - 1);
    CHECK(profiled(Kind::Script, "main").total > profiled(Kind::Script, "chore").total);
    CHECK(profiled(Kind::Script, "chore").self < work / 2);

    const std::string report = describeProfile(profiled.profile);
    CHECK(report.starts_with("Profile of 6 ticks"));
    CHECK(report.contains("30  main.hss:10  hero x(me)"));
}

TEST_CASE("time off the processor is not charged") {
    Profiled profiled("plotscript, main (doze, run script by id(1), work)");
    profiled.run(1);
    profiled.finish();
    CHECK(profiled(Kind::Command, "doze").self < 50e6);
    CHECK(profiled(Kind::Script, "main").count == 1);
}

TEST_CASE("a profile goes on through a reload") {
    Profiled profiled(chores);
    profiled.run(2);
    REQUIRE(profiled.play.adopt(profiled.load(replaced(chores, "1, 10", "1, 100"))).empty());
    profiled.run(2);
    profiled.finish();
    CHECK(profiled(Kind::Script, "chore").count == 2);
    CHECK(profiled(Kind::Command, "hero x").count == 110);
}

TEST_CASE("deep recursion makes a small tree, and is counted once") {
    Profiled profiled("plotscript, main (ping(20000))\n"
                      "script, ping, n (if (n) then (pong(n -- 1)) else (wait(1), work))\n"
                      "script, pong, n (ping(n))");
    profiled.run(3);
    profiled.finish();
    CHECK(profiled.profile.tree.nodes.size() < 30);
    CHECK(profiled(Kind::Script, "ping").count == 20'001);
    CHECK(profiled(Kind::Script, "ping").total < profiled(Kind::Script, "main").total);
    CHECK(profiled(Kind::Script, "pong").total > profiled(Kind::Command, "work").total);
}

TEST_CASE("a full tree stops growing, and loses no script's own time") {
    constexpr int scripts = 12;
    CallTree tree(100);
    int visits = 0;
    const auto call = [&](const auto& self, int parent, int script) -> void {
        const std::string name = std::to_string(script);
        const int node = tree.child(parent, tree.idOf({Kind::Script, name}));
        for (const int line : {1, 2}) {
            const int lineNode = tree.child(node, tree.idOf({Kind::Line, name, "", line}));
            tree.nodes[lineNode].nanoseconds += 1;
            visits += script == scripts ? 1 : 0;
            if (script < scripts)
                self(self, lineNode, script + 1);
        }
    };
    call(call, CallTree::root, 1);
    CHECK(tree.nodes.size() <= 102 + 3 * scripts);
    const int last = tree.idOf({Kind::Script, std::to_string(scripts)});
    CHECK(tree.figures()[last].self == visits);
}

TEST_CASE("the speedscope file opens and closes its frames in order") {
    Profiled profiled(chores);
    profiled.run(4);
    profiled.finish();
    const auto file = nlohmann::json::parse(speedscopeFile(profiled.profile, "a \"title\" \xff"));
    std::set<std::string> stacks;
    for (const auto& view : file.at("profiles")) {
        std::vector<std::string> open;
        std::int64_t time = view.at("startValue");
        for (const auto& event : view.at("events")) {
            REQUIRE(std::exchange(time, event.at("at").get<std::int64_t>()) <= event.at("at").get<std::int64_t>());
            const std::string name = file.at("shared").at("frames").at(event.at("frame").get<int>()).at("name");
            if (event.at("type") == "O") {
                open.push_back(name);
                stacks.insert(fmt::format("{}", fmt::join(open, " > ")));
            } else {
                REQUIRE(open.at(open.size() - 1) == name);
                open.pop_back();
            }
        }
        CHECK(open.empty());
        CHECK(time == view.at("endValue").get<std::int64_t>());
    }
    for (const char* stack : {"(engine)", "main > chore > work", "main:3 > chore:12 > work", "main > pause > wait"})
        CHECK(stacks.contains(stack));
}
