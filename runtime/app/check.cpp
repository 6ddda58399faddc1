#include "runtime/app/game_source.hpp"

namespace scurry {

int checkGame(const GameArguments& arguments, const std::shared_ptr<const Builtins>& builtins) {
    return GameSource(arguments, builtins).load() ? exitStatus::success : exitStatus::faultyGame;
}

} // namespace scurry
