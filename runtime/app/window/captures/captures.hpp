// Screenshots and GIFs of the game alone, without the tools.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>

namespace scurry {

class GameSource;
class RunThrough;
struct World;

constexpr std::chrono::seconds clipLength{10};

// These write a new file and give its path, or throw std::runtime_error. It goes in "captures", which is in the game's
// folder or beside its file, or for a bundled game in the current folder.
std::filesystem::path saveScreenshot(const GameSource& source, const World& world);

// Draws the last `clipLength` again from history, and leaves the run where it was.
std::filesystem::path saveClip(const GameSource& source, RunThrough& run,
                               const std::function<void(int percent)>& showProgress);

} // namespace scurry
