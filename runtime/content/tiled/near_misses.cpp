#include "runtime/content/tiled/near_misses.hpp"

#include "lang/text/text.hpp"

#include <fmt/core.h>

namespace scurry {

void warnOfNearMisses(Loader& loader, const MapData& map, const Properties& properties,
                      const std::vector<std::string_view>& keys) {
    // Shorter words are too often alike to judge.
    constexpr std::size_t shortestKey = 6;
    for (const Property& property : properties) {
        const std::optional<std::string_view> closest = closestName(property.key, keys);
        if (closest && closest->size() >= shortestKey && !findProperty(properties, *closest))
            loader.warning(
                {map.file, property.line},
                fmt::format("the property '{}' means nothing to Scurry: did you mean '{}'?", property.key, *closest));
    }
}

} // namespace scurry
