#pragma once

namespace scurry {

class RunThrough;

// Plays until the run is over or the window is closed. Throws std::runtime_error if no window can be opened.
void playInWindow(RunThrough& run);

} // namespace scurry
