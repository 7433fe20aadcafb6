/* The notation for moves. */
#ifndef STORE_PUZZLE_FILE_MOVES_H
#define STORE_PUZZLE_FILE_MOVES_H

#include "rules/puzzle.h"

/* Reads lower-case text, in which spaces and punctuation only separate words. */
bool solution_read(Solution *solution, const char *text, Problem *problem);

/* Whether every move can be made, and the last leaves the board empty. */
bool solution_check(const Solution *solution, const Puzzle *puzzle, Problem *problem);

#endif
