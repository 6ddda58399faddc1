#pragma once

namespace scurry {

// When a spawned script runs. A driver, such as a test, stands outside the game: it keeps going while a menu pauses
// the game's scripts, and outlives a reset or a load.
enum class Schedule { WithGame, Driver };

} // namespace scurry
