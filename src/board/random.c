/* The SplitMix64 algorithm: a counter, stirred. */
#include "board/random.h"

#include "base/numbers.h"

#define GOLDEN_STEP UINT64_C(0x9e3779b97f4a7c15)

Random random_seeded(uint64_t seed, int stream)
{
    return (Random){random_mix(random_mix(seed + GOLDEN_STEP) + (uint64_t)stream)};
}

uint64_t random_next(Random *random)
{
    random->state += GOLDEN_STEP;
    return random_mix(random->state);
}

int random_below(Random *random, int limit)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}

int random_between(Random *random, int low, int high)
{
    int least = min_int(low, high);
    return least + random_below(random, max_int(low, high) - least + 1);
}

bool random_chance(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

int random_weighted(Random *random, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    int index = 0;
    for (int roll = random_below(random, total); index < count - 1 && roll >= weights[index];) {
        roll -= weights[index++];
    }
    return index;
}

int random_cell(Random *random, Cells cells)
{
    if (cells == 0) {
        return NO_CELL;
    }
    for (int skip = random_below(random, cells_count(cells)); skip > 0; skip--) {
        cells &= cells - 1;
    }
    return cells_first(cells);
}
