// Uses what a game has, since a reader that lets a bad value through does its harm only when that is ticked or drawn.
#pragma once

#include "tests/fuzz/targets/trial.hpp"

namespace scurry::fuzz {

// The game with tour.hss added to it, or null if it has errors.
std::shared_ptr<const Game> loadForTour(FileContents files);

// Plays on from where the game is.
void tourWorld(Trial& trial);

void tourMaps(Trial& trial);

// Loads a game and visits the first few assets of each kind. False if it has errors.
bool tourGame(FileContents files);

} // namespace scurry::fuzz
