#pragma once

#include "lang/text/diagnostic.hpp"
#include "runtime/game/state.hpp"

namespace scurry {

// An error if scripts are left, but each waits for another to end. It looks at every one, so do not call it each tick.
std::optional<Diagnostic> findDeadlock(State& state);

} // namespace scurry
