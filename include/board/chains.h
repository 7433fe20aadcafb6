/* Chain search. A chain is a largest group of four or more cells, joined by edges in any shape,
 * that hold one part or shells, with at least one of that part. A shell counts in every chain that
 * it touches. Frozen tiles count like any others. */
#ifndef BOARD_CHAINS_H
#define BOARD_CHAINS_H

#include "board/board.h"

/* Chains share only shells, so each has a cell of its own. */
enum { CHAIN_MINIMUM = 4, MAX_CHAINS = CELL_COUNT };

typedef struct Chain {
    Cells cells;
    Kind part;
} Chain;

typedef struct ChainList {
    Chain items[MAX_CHAINS];
    int count;
} ChainList;

/* Lists every chain, by part and then by first cell. Returns all of their cells. */
Cells chains_find(const Board *board, ChainList *chains);

/* The cells that are in any chain. */
Cells chains_cells(const Board *board);

/* The flood fill: every cell of `within` that can be reached from `seeds`, as tiles of a part join
 * on this board. See Board.corner_parts. */
Cells chains_flood_as(const Board *board, Kind part, Cells seeds, Cells within);

/* The cells that tiles of a part in `cells` would join. It may hold some of `cells` too. */
Cells chains_touching(const Board *board, Kind part, Cells cells);

/* The group that a tile of a part would be in, if it were put in a cell. */
Cells chains_group_at(const Board *board, Kind part, int cell);

/* Whether a chain would fall apart if it joined only along edges. */
bool chains_needs_corners(Cells chain);

#endif
