#include "runtime/app/profile/report.hpp"

#include "lang/text/printable.hpp"

#include <filesystem>

#include <fmt/format.h>

namespace scurry {
namespace {

using Kind = Activity::Kind;

constexpr std::size_t rowsShown = 15;
constexpr double perMillisecond = 1e6;

std::string excerpt(std::string text) {
    constexpr std::size_t longest = 60;
    text.erase(0, text.find_first_not_of(" \t"));
    return fmt::format("{:.{}}", printable(text), longest);
}

class Report {
public:
    explicit Report(const Profile& profile) : profile(profile), figures(profile.tree.figures()) {
        whole = sumOf(Kind::Script) + sumOf(Kind::Command) + ownTime(profile.engine);
    }

    std::string text() const {
        const auto ticks = static_cast<double>(std::max<std::int64_t>(profile.ticks, 1));
        std::string all = fmt::format(
            "Profile of {} ticks: {:.3f} ms a tick, and {:.3f} ms in the slowest, tick {}\n\n", profile.ticks,
            whole / ticks / perMillisecond, profile.slowestNanoseconds / perMillisecond, profile.slowestTick);
        const auto addShare = [&](double time, std::string_view what) {
            all += fmt::format("{} {}  {}\n", milliseconds(time), share(time), what);
        };
        all += "        ms  share\n";
        addShare(sumOf(Kind::Script), "scripts' own code, as the interpreter would run it; native code is faster");
        addShare(sumOf(Kind::Command), "the commands that they call");
        addShare(ownTime(profile.engine), "the engine's own part of the ticks");
        all += fmt::format("{}         more between ticks, for drawing, sound, input and history\n",
                           milliseconds(ownTime(profile.betweenTicks)));
        return all + table(Kind::Script, "calls", "script") + table(Kind::Line, "runs", "line") +
               table(Kind::Command, "calls", "command");
    }

private:
    static std::string milliseconds(double time) { return fmt::format("{:10.3f}", time / perMillisecond); }
    std::string share(double time) const { return fmt::format("{:5.1f}%", whole > 0 ? 100 * time / whole : 0); }
    double ownTime(int node) const { return figures[profile.tree.nodes[node].activity].self; }

    double sumOf(Kind kind) const {
        double sum = 0;
        for (const int id : allOf(kind))
            sum += figures[id].self;
        return sum;
    }

    // Those that ran.
    std::vector<int> allOf(Kind kind) const {
        std::vector<int> ids;
        for (int id = 0; id < std::ssize(figures); ++id)
            if (profile.tree.activity(id).kind == kind && (figures[id].count > 0 || figures[id].total > 0))
                ids.push_back(id);
        return ids;
    }

    std::string nameOf(int id) const {
        const Activity& activity = profile.tree.activity(id);
        if (activity.kind != Kind::Line)
            return excerpt(activity.name);
        return fmt::format("{}:{}  {}", excerpt(std::filesystem::path(activity.file).filename().string()),
                           activity.line, excerpt(profile.lineTexts.at(id)));
    }

    // The costliest by their own time, which for a script or line takes in its commands', together with the costliest
    // in all.
    std::string table(Kind kind, std::string_view counted, std::string_view heading) const {
        std::vector<int> ids = allOf(kind);
        const auto sortBy = [&](auto from, double CallTree::Figures::* time) {
            std::stable_sort(from, ids.end(), [&](int a, int b) { return figures[a].*time > figures[b].*time; });
        };
        const std::size_t shown = std::min(ids.size(), rowsShown);
        sortBy(ids.begin(), &CallTree::Figures::withCommands);
        sortBy(ids.begin() + static_cast<std::ptrdiff_t>(shown * 2 / 3), &CallTree::Figures::total);
        const std::size_t others = ids.size() - shown;
        ids.resize(shown);
        sortBy(ids.begin(), &CallTree::Figures::withCommands);

        std::string rows = fmt::format("\n   self ms  share   total ms  share {:>12}  {}\n", counted, heading);
        for (const int id : ids) {
            const auto& [self, total, count, withCommands] = figures[id];
            rows += fmt::format("{} {} {} {} {:12}  {}\n", milliseconds(withCommands), share(withCommands),
                                milliseconds(total), share(total), count, nameOf(id));
        }
        return others == 0 ? rows : rows + fmt::format("{:50}and {} more\n", "", others);
    }

    const Profile& profile;
    std::vector<CallTree::Figures> figures;
    double whole = 0;
};

} // namespace

std::string describeProfile(const Profile& profile) {
    return Report(profile).text();
}

} // namespace scurry
