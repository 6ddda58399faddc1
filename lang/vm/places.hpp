// Each tier has a few places in which it remembers where the storage of shortcuts is. This says what each is for.
#pragma once

#include "lang/vm/program.hpp"
#include "lang/vm/shortcut.hpp"

#include <optional>

namespace scurry {

class Places {
public:
    static constexpr int count = 32;
    static constexpr int none = -1;
    static constexpr int ofExtraData = 0;

    explicit Places(const Program& program);

    // The place for one layer, or without one for whichever was used last. They go to those who ask first.
    int reserve(const Storage& storage, std::optional<Value> layer);

    const Storage& operator[](int place) const { return *uses[place].first; }

    // How to find the extra data that `record[index]` stands for. Null without an engine.
    const Shortcut* extraData = nullptr;

private:
    std::vector<std::pair<const Storage*, std::optional<Value>>> uses;
};

} // namespace scurry
