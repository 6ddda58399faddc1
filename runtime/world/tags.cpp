#include "runtime/world/tags.hpp"

#include "runtime/world/world.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::size_t mostFlagsOn = 1'000'000;

void setFlag(World& world, std::set<int>& flags, int flag, bool on) {
    if (flags.contains(flag) == on)
        return;
    if (!on)
        flags.erase(flag);
    else if (flags.size() < mostFlagsOn)
        flags.insert(flag);
    else
        throw RuleError(fmt::format("at most {} may be on at once", mostFlagsOn));
    refreshNpcs(world);
}

} // namespace

void setTag(World& world, int tag, bool on) {
    if (tag < 2)
        throw RuleError(fmt::format("tag {} cannot be set: tags are numbered from 2", tag));
    setFlag(world, world.tags.on, tag, on);
}

void setOneTime(World& world, int flag, bool on) {
    if (flag < 1)
        throw RuleError(fmt::format("there is no one-time flag {}: they are numbered from 1", flag));
    setFlag(world, world.tags.oneTime, flag, on);
}

void applyTag(World& world, int condition) {
    if (condition > 1)
        setTag(world, condition, true);
    else if (condition < -1)
        setTag(world, -condition, false);
}

} // namespace scurry
