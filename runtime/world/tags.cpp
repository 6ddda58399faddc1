#include "runtime/world/tags.hpp"

#include "runtime/world/world.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::size_t mostFlagsOn = 1'000'000;

void setFlag(World& world, Flags& flags, int flag, bool on) {
    if (flags.contains(flag) == on)
        return;
    flags.set(flag, on);
    refreshNpcs(world);
}

} // namespace

void Flags::set(int flag, bool on) {
    if (flag < byteCount) {
        low.resize(std::max<std::size_t>(low.size(), std::bit_ceil(flag + 1U)));
        low[flag] = on ? 1 : 0;
    } else if (!on) {
        high.erase(flag);
    } else if (high.size() + low.size() < mostFlagsOn || high.size() + std::ranges::count(low, 1) < mostFlagsOn) {
        high.insert(flag);
    } else {
        throw RuleError(fmt::format("at most {} may be on at once", mostFlagsOn));
    }
}

std::vector<int> Flags::list() const {
    std::vector<int> flags;
    const std::string_view bytes(reinterpret_cast<const char*>(low.data()), low.size());
    for (std::size_t flag = bytes.find('\1'); flag != std::string_view::npos; flag = bytes.find('\1', flag + 1))
        flags.push_back(static_cast<int>(flag));
    flags.insert(flags.end(), high.begin(), high.end());
    return flags;
}

void Flags::assign(std::span<const int> flags) {
    *this = {};
    for (const int flag : flags) {
        if (flag < 1)
            throw RuleError(fmt::format("{} is not the number of a tag or one-time flag", flag));
        flag < byteCount ? set(flag, true) : void(high.insert(flag));
    }
}

void setTag(World& world, int tag, bool on) {
    if (tag < Tags::first)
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
