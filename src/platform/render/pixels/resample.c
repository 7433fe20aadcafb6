#include "resample.h"

/* Places are stepped through in fixed point. */
#define FIXED_BITS 16
#define FIXED_ONE (1 << FIXED_BITS)

/* Four channels, each with a byte of room above it. */
#define LANES 0x00ff00ff00ff00ffU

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

static uint64_t pair_at(const uint32_t *pixels)
{
    return pixels[0] | (uint64_t)pixels[1] << 32;
}

/* Goes `share` 256ths of the way from one set of LANES to another. */
static uint64_t mix_lanes(uint64_t from, uint64_t to, uint64_t share)
{
    return ((from << 8) + (to - from) * share) >> 8 & LANES;
}

static uint32_t mix_four(uint64_t above, uint64_t below, uint64_t across, uint64_t down)
{
    uint64_t even = mix_lanes(above & LANES, below & LANES, down);
    uint64_t odd = mix_lanes(above >> 8 & LANES, below >> 8 & LANES, down);
    uint64_t left = (even & UINT32_MAX) | odd << 32;
    uint64_t right = even >> 32 | (odd & ~(uint64_t)UINT32_MAX);
    uint64_t mixed = mix_lanes(left, right, across);
    return (uint32_t)(mixed | mixed >> 24);
}

void resample_row(uint32_t *row, int width, const Raster *source, Vec start, Vec step)
{
    Walk across = walk_from(start.x, step.x);
    Walk down = walk_from(start.y, step.y);
    Run run = run_within(run_within((Run){0, width}, across, source->area.w), down, source->area.h);
    const uint32_t *pixels = source->pixels;
    ptrdiff_t pitch = source->area.w;
    int64_t x = across.start + across.step * run.first;
    int64_t y = down.start + down.step * run.first;
    for (int i = run.first; i < run.end; i++, x += across.step, y += down.step) {
        const uint32_t *corner = pixels + (y >> FIXED_BITS) * pitch + (x >> FIXED_BITS);
        uint64_t above = pair_at(corner);
        uint64_t below = pair_at(corner + pitch);
        if ((above | below) != 0) {
            row[i] = mix_four(above, below, x >> 8 & 0xff, y >> 8 & 0xff);
        }
    }
}
