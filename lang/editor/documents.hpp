// The files as the author sees them: the editor's buffers, laid over those on disk.
#pragma once

#include "lang/editor/positions.hpp"
#include "lang/text/files.hpp"

namespace scurry::editor {

class Documents final : public Files {
public:
    struct Buffer {
        std::string uri; // As the editor spells it.
        std::string text;
        int version = 0;
    };

    explicit Documents(const Files& disk) : disk(disk) {}

    std::string read(const std::string& path, std::size_t limit) const override;
    std::vector<std::string> list(const std::string& folder) const override { return disk.list(folder); }
    bool isFile(const std::string& path) const override { return open.contains(path) || disk.isFile(path); }

    std::string uriOf(const std::string& path) const;

    std::map<std::string, Buffer> open; // By path.

private:
    const Files& disk;
};

} // namespace scurry::editor
