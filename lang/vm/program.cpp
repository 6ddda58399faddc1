#include "lang/vm/program.hpp"

#include "lang/text/text.hpp"

namespace scurry {

const Script* Program::findScript(std::string_view name) const {
    const std::string key = nameKey(name);
    for (const Script& script : scripts)
        if (script.parent < 0 && nameKey(script.name) == key)
            return &script;
    return nullptr;
}

const Script& Program::scriptAt(int position) const {
    return *std::ranges::upper_bound(scripts, position, {}, &Script::end);
}

} // namespace scurry
