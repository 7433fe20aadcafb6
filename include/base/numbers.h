/* Small integer helpers that the C library lacks. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* total + amount, or `most` if that is less, with no overflow. The total is not negative. */
static inline int capped_sum(int total, int amount, int most)
{
    return total + min_int(amount, most - total);
}

/* value * numerator / denominator, rounded toward zero, with no overflow on the way. */
static inline int scale_int(int value, int numerator, int denominator)
{
    return (int)((int64_t)value * numerator / denominator);
}

static inline int percent_of(int value, int percent)
{
    return scale_int(value, percent, 100);
}

#endif
