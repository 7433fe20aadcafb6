/* The words are pieces, each a length and then pixels. A run's length is marked, and has one pixel
 * to repeat. */
#include "packing.h"

#include <string.h>

#define RUN_MARK 0x80000000U

enum { SHORTEST_RUN = 4 }; /* a shorter one saves nothing */

static bool begins_run(const uint32_t *pixel, const uint32_t *end)
{
    return end - pixel >= SHORTEST_RUN &&
           memcmp(pixel, pixel + 1, (SHORTEST_RUN - 1) * sizeof *pixel) == 0;
}

static size_t run_length(const uint32_t *first, const uint32_t *end)
{
    const uint32_t *pixel = first;
    while (pixel < end && *pixel == *first) {
        pixel++;
    }
    return pixel - first;
}

static size_t length_before_run(const uint32_t *first, const uint32_t *end)
{
    const uint32_t *pixel = first;
    while (pixel < end && !begins_run(pixel, end)) {
        pixel++;
    }
    return pixel - first;
}

static size_t pack(uint32_t *words, const uint32_t *pixel, const uint32_t *end)
{
    size_t count = 0;
    while (pixel < end) {
        bool is_run = begins_run(pixel, end);
        size_t length = is_run ? run_length(pixel, end) : length_before_run(pixel, end);
        size_t kept = is_run ? 1 : length;
        words[count++] = (uint32_t)length | (is_run ? RUN_MARK : 0);
        memcpy(words + count, pixel, kept * sizeof *words);
        count += kept;
        pixel += length;
    }
    return count;
}

Packed raster_pack(const Raster *raster)
{
    size_t pixels = rect_area(raster->area);
    /* Each run saves more than the next piece's length takes. */
    uint32_t *roomy = raster->pixels != NULL ? malloc((pixels + 1) * sizeof *roomy) : NULL;
    if (roomy == NULL) {
        return (Packed){0};
    }
    size_t count = pack(roomy, raster->pixels, raster->pixels + pixels);
    /* A copy fills a small hole in the heap, where realloc would leave a large one split. */
    uint32_t *snug = memcpy(memory_new(count * sizeof *snug), roomy, count * sizeof *snug);
    free(roomy);
    return (Packed){snug, count};
}

Raster raster_unpack(Packed packed, SDL_Rect area)
{
    Raster raster = raster_blank(area);
    uint32_t *pixel = raster.pixels;
    for (size_t i = 0; pixel != NULL && i < packed.count;) {
        bool is_run = (packed.words[i] & RUN_MARK) != 0;
        size_t length = packed.words[i++] & ~RUN_MARK;
        if (is_run) {
            SDL_memset4(pixel, packed.words[i], length);
        } else {
            memcpy(pixel, packed.words + i, length * sizeof *pixel);
        }
        i += is_run ? 1 : length;
        pixel += length;
    }
    return raster;
}
