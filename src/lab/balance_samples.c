/* Summing up what was measured. */
#include "balance.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

enum { STANDARD_ERRORS = 2 };

void sample_add(Sample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

double sample_mean(Sample sample)
{
    return sample.sum / max_int(sample.count, 1);
}

double sample_margin(Sample sample)
{
    double variance =
        (sample.squares - sample.sum * sample_mean(sample)) / max_int(sample.count - 1, 1);
    return STANDARD_ERRORS * sqrt(fmax(variance, 0) / max_int(sample.count, 1));
}

bool sample_is_gain(Sample sample)
{
    return sample_mean(sample) > sample_margin(sample);
}

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

int sort_for_median(int *values, int count)
{
    qsort(values, count, sizeof *values, compare_ints);
    return values[count / 2];
}
