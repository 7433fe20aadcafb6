/* The 7x7 board: what lies in each cell. It knows nothing of time. */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

#include "board/cells.h"

/* What a cell holds. The first PART_COUNT kinds are the parts that zombies order. */
typedef enum Kind {
    KIND_BRAIN,
    KIND_HEART,
    KIND_INTESTINES,
    KIND_ARM,
    KIND_LEG,
    KIND_EYE,
    KIND_STOMACH,
    KIND_SHELL, /* joins a chain of any part */
    KIND_BOX,   /* joins none */
    KIND_EMPTY,
} Kind;

enum { PART_COUNT = KIND_SHELL, KIND_COUNT = KIND_EMPTY };

/* "brain", "heart" and so on, in the order of Kind, ending with NULL. */
extern const char *const KIND_NAMES[KIND_COUNT + 1];

/* Held as one set of cells for each kind, so that searches test 49 cells at a time.
 * A zeroed Board is empty. */
typedef struct Board {
    Cells of[KIND_COUNT];  /* no two overlap */
    Cells frozen;          /* tiles that can't be swapped and don't fall */
    uint64_t corner_parts; /* a bit for each part that joins at the corners too */
} Board;

Kind board_at(const Board *board, int cell);

/* Replaces whatever is in the cell with an unfrozen `kind`, which may be KIND_EMPTY. */
void board_put(Board *board, int cell, Kind kind);

/* Empties the cells, frozen or not. */
void board_remove(Board *board, Cells cells);

Cells board_filled(const Board *board);

/* The tiles that are not frozen. */
Cells board_movable(const Board *board);

/* Exchanges two tiles anywhere on the board. Returns false, and changes nothing, if they are the
 * same cell or either is empty or frozen. */
bool board_swap(Board *board, int a, int b);

#endif
