// The words and limits of a game's files that more than one reader needs, or that the importer must agree with.
#pragma once

#include "lang/text/text.hpp"

#include <initializer_list>
#include <string>
#include <string_view>

namespace scurry::formats {

// Of game.toml.
constexpr int version = 1;

constexpr int mostMapTiles = 4096 * 4096;
constexpr int mostSpriteFrames = 65'536;
constexpr int longestExtraData = 10'000;
constexpr int farthestBoxOffset = 10'000;
constexpr int mostWalkFrameTicks = 1000;

// The choices of a key, in the order of the enum that they stand for.
using Words = std::initializer_list<std::string_view>;

// What is compared of a choice: case, blanks, underscores and hyphens do not matter.
inline std::string keyOfWord(std::string_view text) {
    std::string key = nameKey(text);
    std::erase_if(key, [](char c) { return c == '_' || c == '-'; });
    return key;
}

constexpr Words edgeModes = {"crop", "wrap", "edge tile"};
constexpr Words layerings = {"heroes over npcs", "npcs over heroes", "together"};
constexpr Words statePolicies = {"load if saved", "remember", "ignore"};

constexpr Words moveTypes = {"still",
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
constexpr Words pushTypes = {"none", "any", "vertical", "horizontal", "up", "right", "down", "left"};
constexpr Words activations = {"use", "touch", "step on"};
constexpr Words facingRules = {"and stay", "and back", "never"};

constexpr Words autosorts = {"off", "sort order", "y", "top", "center", "bottom"};
constexpr Words blends = {"normal", "add", "multiply"};
constexpr Words boxFrames = {"solid", "translucent", "none"};
constexpr Words menuLabels = {"selectable", "disabled", "heading"};
constexpr Words textAlignments = {"left", "center", "right"};

// The points of a rectangle, in three rows of three.
constexpr Words points = {"top left", "top",         "top right", "left",        "center",
                          "right",    "bottom left", "bottom",    "bottom right"};

} // namespace scurry::formats
