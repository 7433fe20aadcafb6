/* A small random generator that gives the same numbers on every system. A copy is a snapshot. */
#ifndef BOARD_RANDOM_H
#define BOARD_RANDOM_H

#include "board/cells.h"

typedef struct Random {
    uint64_t state;
} Random;

/* Every seed is good, zero too. Each `stream` of one seed is a separate sequence. */
Random random_seeded(uint64_t seed, int stream);

uint64_t random_next(Random *random);

/* From 0 to limit - 1. The limit is positive. */
int random_below(Random *random, int limit);

/* From `low` to `high`, both included, in either order. */
int random_between(Random *random, int low, int high);

bool random_chance(Random *random, int percent);

/* An index, each as likely as its weight. At least one weight is positive and none is negative. */
int random_weighted(Random *random, const int *weights, int count);

/* One cell of the set, or NO_CELL if it is empty. */
int random_cell(Random *random, Cells cells);

/* Stirs 64 bits so that each affects all the rest. No two inputs give the same result. */
static inline uint64_t random_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

#endif
