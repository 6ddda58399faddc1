#include "lang/editor/includers.hpp"

#include "lang/editor/analysis.hpp"
#include "lang/text/text.hpp"

namespace scurry::editor {
namespace {

// The file may lie in a home folder, so the search is kept short.
constexpr std::size_t mostFolders = 200;
constexpr std::size_t mostBytes = 8 << 20;

// The file's folder, then the one above, then those inside the two and inside them, which takes in other games'
// scripts.
std::vector<std::string> scriptsNear(const Files& files, const std::string& path) {
    const std::string home = folderOf(path);
    std::vector<std::pair<std::string, int>> folders{{home, 0}, {folderOf(home), 0}};
    std::vector<std::string> scripts;
    for (std::size_t i = 0; i < std::min(folders.size(), mostFolders); ++i) {
        const auto [folder, depth] = folders[i];
        for (const std::string& name : files.list(folder)) {
            const std::string inner = (folder.ends_with('/') ? folder : folder + '/') + name;
            if (name.starts_with('.') || inner == home + '/')
                continue;
            if (name.ends_with('/') && depth < 2)
                folders.emplace_back(inner, depth + 1);
            else if (hasScriptExtension(name) || (depth == 0 && foldCase(name).ends_with(".txt")))
                scripts.push_back(inner);
        }
    }
    return scripts;
}

} // namespace

std::string fileNameOf(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

bool hasScriptExtension(std::string_view name) {
    const std::string folded = foldCase(name);
    return folded.ends_with(".hss") || folded.ends_with(".hsi") || folded.ends_with(".hsd");
}

std::vector<std::string> likelyIncluders(const Files& files, const std::string& path) {
    std::multimap<std::string, std::string> includersByName;
    std::size_t bytesLeft = mostBytes;
    for (const std::string& script : scriptsNear(files, path)) {
        try {
            const std::string bytes = files.read(script, bytesLeft);
            bytesLeft -= std::min(bytes.size(), bytesLeft);
            const Fragment text(decodeText(bytes));
            for (const auto& [written, where] : text.includes)
                includersByName.emplace(foldCase(fileNameOf(written)), script);
        } catch (const std::runtime_error&) {
            // A neighbour that cannot be read includes nothing.
        }
    }

    std::vector<std::string> found{path};
    std::set<std::string> seen{path};
    for (std::size_t i = 0; i < found.size(); ++i)
        for (auto [entry, end] = includersByName.equal_range(foldCase(fileNameOf(found[i]))); entry != end; ++entry)
            if (seen.insert(entry->second).second)
                found.push_back(entry->second);
    return {found.rbegin(), found.rend() - 1};
}

} // namespace scurry::editor
