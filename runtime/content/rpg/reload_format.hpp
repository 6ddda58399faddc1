// RELOAD, the binary tree format of the OHRRPGCE's newer lumps.
#pragma once

#include "runtime/content/rpg/lumps.hpp"

#include <functional>

namespace scurry::rpg {

// Its name and text are views of the lump.
struct ReloadNode {
    explicit operator bool() const { return !name.empty(); }

    // The first child of that name, or else an empty node.
    const ReloadNode& operator[](std::string_view childName) const;

    std::vector<std::reference_wrapper<const ReloadNode>> all(std::string_view childName) const;

    int integer(int fallback = 0) const { return *this ? static_cast<int>(number) : fallback; }
    bool flag(bool fallback = false) const { return *this ? number != 0 : fallback; }

    std::string_view name;
    double number = 0; // Within the range of an int.
    std::string_view text;
    std::vector<ReloadNode> children;
};

// An empty lump gives an empty node. Throws std::runtime_error if the lump is damaged.
ReloadNode parseReload(Lump lump);

} // namespace scurry::rpg
