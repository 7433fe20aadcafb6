/* What came off the board in one tick. */
#ifndef RULES_HARVEST_H
#define RULES_HARVEST_H

#include "board/chains.h"
#include "rules/spice.h"

typedef struct Cleared {
    Chain chain;
    int depth;     /* of the cascade, from 1 */
    bool seasoned; /* one of its tiles had a spice */
    /* The rest are zero unless a swapped tile completed it. */
    int swap;   /* which, counting from 1 */
    int origin; /* the cell of that tile */
    int steps;  /* that the tile came */
    /* Filled in by harvest_judge. */
    bool ends_double; /* its swap made two chains or more, and it is the smallest */
    Spice earns;
} Cleared;

typedef struct Harvest {
    Cleared chains[MAX_CHAINS];
    int count;
    Cells shells, boxes;
} Harvest;

/* Finds the Doubles among chains that cleared together, and what each chain earns: Pepper for five
 * tiles and a Skewer for more, and Pepper for a Double unless its smaller chain earns already. */
void harvest_judge(Cleared *chains, int count);

#endif
