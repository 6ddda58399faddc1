// Finds in an edited program the scripts and the waiting calls of the program as it was.
#pragma once

#include "lang/vm/program.hpp"

#include <map>

namespace scurry {

class Counterparts {
public:
    Counterparts(const Program& before, const Program& after);

    // The script with the same name, inside scripts with the same names. Null if there is none.
    const Script* scriptFor(const Script& script) const;

    // The position of the call that stands for this one, which must be one that may wait. Nothing if it has gone, or
    // if the edit leaves it in doubt which one it is.
    std::optional<int> callFor(int position);

private:
    std::optional<int> findCall(int position) const;

    const Program& before;
    const Program& after;
    std::unordered_map<std::string, const Script*> scriptsByPath;
    std::map<int, std::optional<int>> found;
};

} // namespace scurry
