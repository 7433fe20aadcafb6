/* The move finder: swaps that make a chain, and the way to a chain that takes several. It looks at
 * a board with no chain on it, and not at what will fall afterwards. */
#ifndef BOTS_MOVES_H
#define BOTS_MOVES_H

#include "board/chains.h"

/* The chain that is wanted. */
typedef struct Goal {
    Kind part;
    int size; /* at least: CHAIN_MINIMUM to LARGEST_GOAL */
    bool short_arms;
} Goal;

enum { LARGEST_GOAL = 7 };

/* The first swap on the way to a chain. */
typedef struct Move {
    int from, to; /* cells */
    int swaps;    /* that the chain takes, this one included */
    Cells chain;
} Move;

typedef struct MoveList {
    Move items[CELL_COUNT];
    int count;
} MoveList;

/* The cells in which one more of a part would join another, or a shell. */
Cells moves_targets(const Board *board, Kind part);

/* For each cell at which one swap can complete the goal, the swap that makes the biggest chain. */
void moves_list(const Board *board, Goal goal, MoveList *moves);

/* The single swap that makes the biggest chain. False if none meets the goal. */
bool moves_best(const Board *board, Goal goal, Move *move);

/* The best single swap, or else the start of a shortest way that doesn't spend the
 * part on too small a chain. False if the tiles are too few or walled in. */
bool moves_plan(const Board *board, Goal goal, Move *move);

/* The cells that the tile in `cell` can be swapped with. */
Cells moves_reach(const Board *board, int cell, bool short_arms);

#endif
