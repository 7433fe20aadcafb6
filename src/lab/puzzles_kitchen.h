/* Playing a puzzle's moves through the real rules. */
#ifndef LAB_PUZZLES_KITCHEN_H
#define LAB_PUZZLES_KITCHEN_H

#include "rules/kitchen.h"

/* Sends a move to a kitchen at rest, and ticks until it is at rest again or the game is over.
 * Returns false if a minute of play is not enough for that. */
bool puzzles_play_move(Kitchen *kitchen, PuzzleMove move);

#endif
