/* What the solver can tell about a board without searching it. Each answer errs only toward
 * searching more, so no solution is ever missed. */
#ifndef BOTS_SOLVER_BOUNDS_H
#define BOTS_SOLVER_BOUNDS_H

#include "board/gravity.h"

/* Whether no moves at all could empty it: a part has too few tiles for a chain, even with every
 * shell, or shells are left with no part to join. */
bool bounds_hopeless(const Board *board);

/* One bit for each part that falling alone can't clear. A tile falls only along its own line, so it
 * can meet only the tiles in an unbroken run of lines that hold its part or shells. */
unsigned bounds_stranded(const Board *board, Gravity gravity);

/* The movable tiles, other than shells, in whose place a tile of `part` might complete a chain. */
Cells bounds_openings(const Board *board, Kind part);

#endif
