/* What came off the board in one tick. */
#ifndef RULES_HARVEST_H
#define RULES_HARVEST_H

#include "board/chains.h"

typedef struct Cleared {
    Chain chain;
    int depth; /* of the cascade, from 1 */
} Cleared;

typedef struct Harvest {
    Cleared chains[MAX_CHAINS];
    int count;
    Cells shells, boxes;
} Harvest;

#endif
