// Remembers what was asked of some files, to tell later whether work that was done from them is out of date.
#pragma once

#include "lang/text/files.hpp"

#include <functional>
#include <set>

namespace scurry::editor {

class ConsultedFiles final : public Files {
public:
    // Gives something that changes whenever a file's contents do.
    using Stamp = std::function<std::string(const std::string& path)>;

    ConsultedFiles(const Files& files, Stamp stamp) : files(files), stamp(std::move(stamp)) {}

    std::string read(const std::string& path, std::size_t limit) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    bool isFile(const std::string& path) const override;
    std::string displayName(const std::string& path) const override { return files.displayName(path); }

    bool haveChanged() const;

    // The folders in which a change could matter, and all those above them.
    std::set<std::string> folders() const;

private:
    const Files& files;
    Stamp stamp;
    mutable std::map<std::string, std::string> stamps;
    mutable std::map<std::string, std::vector<std::string>> listings;
    mutable std::map<std::string, bool> presences;
};

} // namespace scurry::editor
