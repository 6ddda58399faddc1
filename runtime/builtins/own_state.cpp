#include "runtime/builtins/own_state.hpp"

#include <fmt/format.h>

namespace scurry {

Extensions freshExtensions(const Builtins& builtins) {
    Extensions fresh;
    for (const std::any& need : builtins.needs()) {
        const auto* type = std::any_cast<const ExtensionType*>(need);
        const auto namesake = std::ranges::find(fresh.all, std::string_view(type->name),
                                                [](const Extension& other) { return other.type->name; });
        if (namesake == fresh.all.end())
            fresh.all.push_back({type, type->make()});
        else if (namesake->type != type)
            throw std::invalid_argument(fmt::format("two structs have the stateName '{}'", type->name));
    }
    return fresh;
}

} // namespace scurry
