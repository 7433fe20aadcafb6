#include "resample.h"

#include <string.h>

/* Places are stepped through in fixed point. */
#define FIXED_BITS 16
#define FIXED_ONE (1 << FIXED_BITS)

enum { BATCH = 128 };

/* One coordinate of the samples along a row. */
typedef struct Walk {
    int64_t start, step;
} Walk;

/* The samples from `first` up to `end`. */
typedef struct Run {
    int first, end;
} Run;

/* It is counted from the middle of the first pixel. */
static Walk walk_from(float start, float step)
{
    return (Walk){(int64_t)((start - 0.5f) * FIXED_ONE), nearest(step * FIXED_ONE)};
}

static inline int64_t place_of(Walk walk, int sample)
{
    return walk.start + walk.step * sample;
}

/* How far it is past a pixel, in 256ths. The low bits are enough to tell. */
static inline uint32_t share_of(Walk walk, int sample)
{
    return ((uint32_t)walk.start + (uint32_t)walk.step * sample) >> (FIXED_BITS - 8) & 0xff;
}

/* How many samples come before a rising walk reaches a place. */
static int samples_before(Walk walk, int64_t place, int most)
{
    int64_t gap = place - walk.start;
    if (gap <= 0) {
        return 0;
    }
    return gap > walk.step * most ? most : (int)((gap + walk.step - 1) / walk.step);
}

/* Narrows a run to the samples that lie between two of `size` pixels. */
static Run run_within(Run run, Walk walk, int size)
{
    int64_t last = (int64_t)(size - 1) * FIXED_ONE;
    Walk rising = walk.step < 0 ? (Walk){last - 1 - walk.start, -walk.step} : walk;
    return (Run){SDL_max(run.first, samples_before(rising, 0, run.end)),
                 samples_before(rising, last, run.end)};
}

/* The four pixels around each sample are fetched first, so that mixing them is a loop that can be
 * vectorised. Every sample must lie between pixels of the source. */
PIXEL_LOOP static void sample_batch(uint32_t *samples, int count, const Raster *source, Walk across,
                                    Walk down)
{
    uint32_t above[BATCH][2];
    uint32_t below[BATCH][2];
    ptrdiff_t pitch = source->area.w;
    for (int i = 0; i < count; i++) {
        const uint32_t *corner = source->pixels + (place_of(down, i) >> FIXED_BITS) * pitch +
                                 (place_of(across, i) >> FIXED_BITS);
        memcpy(above[i], corner, sizeof above[i]);
        memcpy(below[i], corner + pitch, sizeof below[i]);
    }
    for (int i = 0; i < count; i++) {
        uint32_t right = share_of(across, i);
        samples[i] = pixel_mixed(pixel_mixed(above[i][0], above[i][1], right),
                                 pixel_mixed(below[i][0], below[i][1], right), share_of(down, i));
    }
}

void resample_row(uint32_t *row, int width, const Raster *source, Vec start, Vec step)
{
    Walk across = walk_from(start.x, step.x);
    Walk down = walk_from(start.y, step.y);
    Run run = run_within(run_within((Run){0, width}, across, source->area.w), down, source->area.h);
    for (int i = run.first; i < run.end; i += BATCH) {
        sample_batch(row + i, SDL_min(run.end - i, BATCH), source,
                     (Walk){place_of(across, i), across.step},
                     (Walk){place_of(down, i), down.step});
    }
}
