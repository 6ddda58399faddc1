// The format is that of https://www.speedscope.app/file-format-schema.json. An "evented" profile opens and closes each
// node once, so the file grows with the tree and not with the length of the run.
#include "runtime/app/profile/report.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace scurry {
namespace {

using Json = nlohmann::json;

std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json frameOf(const Activity& activity) {
    if (activity.kind == Activity::Kind::Line)
        return {{"name", fmt::format("{}:{}", activity.name, activity.line)},
                {"file", activity.file},
                {"line", activity.line}};
    if (activity.kind == Activity::Kind::Script)
        return {{"name", activity.name}, {"file", activity.file}};
    return {{"name", activity.name}};
}

class Writer {
public:
    explicit Writer(const CallTree& tree) : tree(tree) {}

    // A JSON value for each event would take twenty times the memory of their text.
    std::string view(std::string_view name, Activity::Kind leftOut) {
        std::string events;
        double clock = 0;
        const auto add = [&](char type, const CallTree::Node& node) {
            if (tree.activity(node.activity).kind != leftOut)
                fmt::format_to(std::back_inserter(events), R"({}{{"type":"{}","frame":{},"at":{}}})",
                               events.empty() ? "" : ",", type, indexOf(node.activity), std::llround(clock));
        };
        tree.walk(
            [&](const CallTree::Node& node) {
                add('O', node);
                clock += std::max(node.nanoseconds, 0.0);
            },
            [&](const CallTree::Node& node) { add('C', node); });
        return fmt::format(
            R"({{"type":"evented","name":"{}","unit":"nanoseconds","startValue":0,"endValue":{},"events":[{}]}})", name,
            std::llround(clock), events);
    }

    Json frames = Json::array();

private:
    std::size_t indexOf(int activity) {
        const auto [entry, isNew] = indices.emplace(activity, frames.size());
        if (isNew)
            frames.push_back(frameOf(tree.activity(activity)));
        return entry->second;
    }

    const CallTree& tree;
    std::map<int, std::size_t> indices;
};

} // namespace

std::string speedscopeFile(const Profile& profile, const std::string& title) {
    Writer writer(profile.tree);
    const std::string byScript = writer.view("By script", Activity::Kind::Line);
    const std::string byLine = writer.view("By line", Activity::Kind::Script);
    return fmt::format(R"({{"$schema":"https://www.speedscope.app/file-format-schema.json","exporter":"scurry",)"
                       R"("name":{},"shared":{{"frames":{}}},"profiles":[{},{}]}})"
                       "\n",
                       textOf(title), textOf(writer.frames), byScript, byLine);
}

} // namespace scurry
