/* What the lab proves about a puzzle. An `index` is its place in the book, from 0. */
#ifndef LAB_PUZZLES_PROOF_H
#define LAB_PUZZLES_PROOF_H

#include "rules/kitchen.h"
#include "rules/rulebook.h"
#include "store/puzzle_file.h"

/* What its room teaches, such as "tilting". */
const char *puzzles_idea(int index);

/* Sends a move to a kitchen at rest, and ticks until it is at rest again or the game is over.
 * Returns false if a minute of play is not enough for that. */
bool puzzles_play_move(Kitchen *kitchen, PuzzleMove move);

/* Whether the solution wins in a real kitchen. */
bool puzzles_win(const Rulebook *rulebook, const Puzzle *puzzle, const Solution *solution,
                 Problem *problem);

/* Whether its solution wins at par, nothing shorter does, and par needs the room's idea. */
bool puzzles_prove(const Rulebook *rulebook, const PuzzleSheet *sheet, int index, Problem *problem);

#endif
