/* Falling. Tiles fall along seven lines: the columns, or the rows when gravity is sideways. */
#ifndef BOARD_GRAVITY_H
#define BOARD_GRAVITY_H

#include "board/board.h"

typedef enum Gravity { GRAVITY_DOWN, GRAVITY_UP, GRAVITY_LEFT, GRAVITY_RIGHT } Gravity;

enum { GRAVITY_COUNT = 4 };

/* "down", "up", "left", "right", then NULL. */
extern const char *const GRAVITY_NAMES[GRAVITY_COUNT + 1];

/* One cell's worth of falling. */
typedef struct Step {
    int across, down;
} Step;

typedef struct Fall {
    int from, to;
} Fall;

Step gravity_step(Gravity gravity);

/* The cell of a line that is `height` cells from the edge that tiles fall toward. */
int gravity_cell(Gravity gravity, int line, int height);

Cells gravity_line(Gravity gravity, int line);

/* The seven cells along the edge that tiles fall toward. */
Cells gravity_floor(Gravity gravity);

/* Lets one line fall. Frozen tiles hang in place while the others pass them. Lists the tiles that
 * moved in `falls`, lowest first, and returns how many did. */
int gravity_drop_line(Board *board, Gravity gravity, int line, Fall falls[BOARD_SIZE]);

/* Lets every line fall. */
void gravity_drop(Board *board, Gravity gravity);

/* Lets the tiles fall, clears all chains at once, and repeats until there is none, with no refill.
 * Returns how many rounds cleared something. */
int gravity_settle(Board *board, Gravity gravity);

#endif
