#include "runtime/app/debug/breakpoints.hpp"

#include "lang/text/text.hpp"
#include "runtime/app/debug/line_tracking.hpp"

namespace scurry::debug {
namespace {

bool isSameFile(const std::string& one, const std::string& other) {
    std::error_code missing;
    return one == other || std::filesystem::equivalent(one, other, missing);
}

// Nothing for a file that is not on the disk, such as one in an archive.
std::string textOnDisk(const std::string& path) {
    try {
        return decodeText(FolderFiles("").read(path));
    } catch (const std::runtime_error&) {
        return {};
    }
}

} // namespace

const std::vector<std::unique_ptr<Breakpoint>>& Breakpoints::set(const std::string& path,
                                                                 const std::vector<BreakpointRequest>& requests) {
    File& file = files[path];
    std::erase_if(placed, [&](const auto& entry) { return entry.second->path == path; });
    std::vector<std::unique_ptr<Breakpoint>> former = std::exchange(file.breakpoints, {});
    const Sources::File* source = findSource(path);
    file.text = source != nullptr || foldCase(path).ends_with(".hss") ? textOnDisk(path) : "";
    for (const BreakpointRequest& request : requests) {
        const auto same = std::ranges::find_if(former, [&](const auto& old) { return old && old->request == request; });
        file.breakpoints.push_back(same != former.end()
                                       ? std::move(*same)
                                       : std::make_unique<Breakpoint>(Breakpoint{++lastId, path, request}));
        place(*file.breakpoints.back(), file, source);
    }
    return file.breakpoints;
}

void Breakpoints::moveTo(std::shared_ptr<const Game> played, std::shared_ptr<const CodeMap> map) {
    game = std::move(played);
    code = std::move(map);
    placed.clear();
    for (auto& [path, file] : files) {
        const Sources::File* source = findSource(path);
        if (source != nullptr && file.text.empty())
            file.text = source->text;
        for (const auto& breakpoint : file.breakpoints) {
            const std::pair before(breakpoint->line, breakpoint->problem);
            place(*breakpoint, file, source);
            if (before != std::pair(breakpoint->line, breakpoint->problem))
                client.breakpointChanged(*breakpoint);
        }
    }
}

const Sources::File* Breakpoints::findSource(const std::string& path) const {
    if (!code)
        return nullptr;
    const auto& sources = code->program->sources.all();
    const auto found = std::ranges::find_if(sources, [&](const auto& source) { return isSameFile(source.name, path); });
    return found != sources.end() ? &*found : nullptr;
}

void Breakpoints::place(Breakpoint& breakpoint, const File& file, const Sources::File* source) {
    breakpoint.line = 0;
    if (source == nullptr) {
        breakpoint.problem = code ? "the game does not include this file" : "no game is being debugged yet";
        return;
    }
    const int asked = breakpoint.request.line;
    const CodeMap::Line* line =
        code->lineFrom(*source, file.text.empty() ? asked : trackLine(file.text, asked, source->text));
    if (line == nullptr) {
        breakpoint.problem = "there is no code on this line or after it";
        return;
    }
    try {
        breakpoint.rule.prepare(breakpoint.request, *game, code->program->scriptAt(line->positions.front()));
    } catch (const std::runtime_error& fault) {
        breakpoint.problem = fault.what();
        return;
    }
    breakpoint.line = line->number;
    breakpoint.problem.clear();
    for (const int position : line->positions)
        placed.emplace(position, &breakpoint);
}

bool Breakpoints::evaluatesAt(int position) const {
    const auto [first, last] = placed.equal_range(position);
    return std::any_of(first, last, [](const auto& entry) { return entry.second->rule.evaluates(); });
}

std::vector<int> Breakpoints::reach(int position, Player& player, const Moment& moment, bool searching) {
    std::vector<int> ids;
    for (auto [entry, last] = placed.equal_range(position); entry != last; ++entry)
        if (entry->second->rule.reach(player, moment, searching, client))
            ids.push_back(entry->second->id);
    return ids;
}

void Breakpoints::forgetAfter(const Moment& moment) {
    for (const auto& [path, file] : files)
        for (const auto& breakpoint : file.breakpoints)
            breakpoint->rule.forgetAfter(moment);
}

std::optional<std::string> Breakpoints::spellingOf(const std::string& file) const {
    for (const auto& [path, unused] : files)
        if (isSameFile(path, file))
            return path;
    return std::nullopt;
}

} // namespace scurry::debug
