/* Spices: which chains earn them, and what they take when they go off. Nothing here knows of time.
 */
#ifndef RULES_SPICE_H
#define RULES_SPICE_H

#include "board/board.h"

typedef enum Spice {
    SPICE_NONE,
    SPICE_PEPPER, /* the 3x3 around it */
    SPICE_SKEWER, /* its row and column */
    /* Two swapped together make one of these, which goes off as it lands. */
    SPICE_CHILLI,   /* two Peppers: 5x5 */
    SPICE_KEBAB,    /* one of each: three rows and three columns */
    SPICE_BARBECUE, /* two Skewers: the whole board */
} Spice;

enum { SPICE_COUNT = SPICE_BARBECUE + 1 };
enum { PEPPER_SIZE = 5, SKEWER_SIZE = 6, MAX_SPICES = 10 /* on the board or on their way */ };

extern const char *const SPICE_NAMES[SPICE_COUNT + 1];

/* Which tiles carry which. `of[SPICE_NONE]` is empty. */
typedef struct SpiceMap {
    Cells of[SPICE_COUNT];
} SpiceMap;

/* How gadgets have changed them. Flags. */
typedef struct SpicePerks {
    int wide_pepper; /* it reaches two cells along its row and column */
    int star_skewer; /* it takes the diagonals too */
} SpicePerks;

/* One spice going off. */
typedef struct Burst {
    Cells cells; /* that it takes, and no earlier one did */
    int cell;
    Spice spice;
    int round; /* 0 if it was set off directly, 1 if by one of those, and so on */
} Burst;

typedef struct BurstList {
    Burst items[CELL_COUNT];
    int count;
} BurstList;

static inline bool spice_is_combined(Spice spice)
{
    return spice >= SPICE_CHILLI;
}

/* What two make when they are swapped together, or SPICE_NONE unless both are spices. */
Spice spice_combine(Spice a, Spice b);

Spice spice_at(const SpiceMap *map, int cell);
Cells spice_cells(const SpiceMap *map);

/* The cells that a spice takes from `cell`, that one included. */
Cells spice_reach(Spice spice, int cell, SpicePerks perks);

/* Sets off the spices in `sparks`, and those that their bursts reach, among the tiles in `within`.
 * Returns all that are taken. */
Cells spice_set_off(const SpiceMap *map, Cells sparks, Cells within, SpicePerks perks,
                    BurstList *bursts);

#endif
