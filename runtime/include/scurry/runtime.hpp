// The engine, for a player with commands of its own: link to scurry::runtime and include this.
// docs/extending.md is the guide. Besides all of <scurry/lang.hpp>, it gives:
//
//     runCommandLine                the `scurry` program, with your commands added
//     World                         the running game, which a command may take as a parameter
//     Slice, Npc, Hero, HeroWalker  what a command may take in place of a handle
//     OwnState                      what lets a command's own struct be saved, ticked and drawn
//     Canvas, drawText              what such a struct draws with
//     GameLoader, Player, render    a game without the command line, a tick at a time
#pragma once

#include "runtime/app/command_line.hpp"
#include "runtime/builtins/own_state.hpp"
#include "runtime/builtins/slices/slice_arguments.hpp"
#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/game/player.hpp"
#include "runtime/render/render.hpp"
#include "runtime/render/ui/text.hpp"

#include <scurry/lang.hpp>
