#include "lang/text/printable.hpp"
#include "runtime/app/game_source.hpp"

#include <fmt/format.h>

namespace scurry {

int disassembleGame(const GameArguments& arguments, const std::shared_ptr<const Builtins>& builtins) {
    const std::shared_ptr<const Game> game = GameSource(arguments, builtins).load();
    if (!game)
        return exitStatus::faultyGame;
    fmt::print("{}", printable(disassemble(*game->program, arguments.script)));
    return exitStatus::success;
}

} // namespace scurry
