// The words and limits of a game's files that more than one reader needs, or that the importer must agree with.
#pragma once

#include "lang/text/text.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace scurry::formats {

// Of game.toml.
constexpr int version = 1;

constexpr int mostMapTiles = 4096 * 4096;
constexpr int mostSpriteFrames = 65'536;
constexpr int longestExtraData = 10'000;
constexpr int farthestBoxOffset = 10'000;
constexpr int mostWalkFrameTicks = 1000;

// The choices of a key, in the order of the enum that they stand for.
using Words = std::vector<std::string_view>;

// What is compared of a choice: case, blanks, underscores and hyphens do not matter.
inline std::string keyOfWord(std::string_view text) {
    std::string key = nameKey(text);
    std::erase_if(key, [](char c) { return c == '_' || c == '-'; });
    return key;
}

inline const Words edgeModes = {"crop", "wrap", "edge tile"};
inline const Words layerings = {"heroes over npcs", "npcs over heroes", "together"};
inline const Words statePolicies = {"load if saved", "remember", "ignore"};

inline const Words moveTypes = {"still",
                                "wander",
                                "pace",
                                "right turns",
                                "left turns",
                                "random turns",
                                "chase",
                                "avoid",
                                "walk in place",
                                "chase directly",
                                "avoid directly",
                                "follow right wall",
                                "follow left wall",
                                "follow right wall patiently",
                                "follow left wall patiently",
                                "chase by path"};
inline const Words pushTypes = {"none", "any", "vertical", "horizontal", "up", "right", "down", "left"};
inline const Words activations = {"use", "touch", "step on"};
inline const Words facingRules = {"and stay", "and back", "never"};

inline const Words autosorts = {"off", "sort order", "y", "top", "center", "bottom"};
inline const Words blends = {"normal", "add", "multiply"};
inline const Words boxFrames = {"solid", "translucent", "none"};
inline const Words menuLabels = {"selectable", "disabled", "heading"};
inline const Words textAlignments = {"left", "center", "right"};

// The points of a rectangle, in three rows of three.
inline const Words points = {"top left", "top",         "top right", "left",        "center",
                             "right",    "bottom left", "bottom",    "bottom right"};

} // namespace scurry::formats
