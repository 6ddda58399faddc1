// What the language server needs to be told by the engine that the scripts are for.
#pragma once

#include "lang/compiler/compiler.hpp"

#include <map>

namespace scurry::editor {

// What a game's other files mean for its scripts. Paths are absolute.
struct Layout {
    struct ScriptUse {
        std::string name;
        Place place;
    };

    std::optional<FolderFiles> bounds; // The scripts may include only the files that this allows.
    std::string main;                  // Empty if it has no scripts.
    std::vector<std::string> tests;
    std::vector<NamedConstant> constants;
    std::map<std::string, Place, std::less<>> constantPlaces; // By nameKey.
    std::vector<ScriptUse> scriptUses;
    std::vector<std::string> startNames; // The game starts with the first of these scripts that it has.
    std::vector<Diagnostic> diagnostics;
};

// As it stands, this is an engine with no game folders and no assets.
class Engine {
public:
    // `disk` is given absolute paths.
    Engine(const Files& disk, std::shared_ptr<const Builtins> builtins) : disk(disk), builtins(std::move(builtins)) {}
    virtual ~Engine() = default;

    // The folder of the game that a file lies in, or nothing.
    virtual std::string gameAround(const std::string& /*file*/) const { return {}; }

    // The layout of a game, or without one of a lone script. The pointer is the same until a file changes it.
    virtual std::shared_ptr<const Layout> layout(const std::string& /*game*/, const std::string& /*loneScript*/) {
        return nothing;
    }

    const Files& disk;
    const std::shared_ptr<const Builtins> builtins;

private:
    std::shared_ptr<const Layout> nothing = std::make_shared<Layout>();
};

} // namespace scurry::editor
