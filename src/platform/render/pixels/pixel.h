/* Sums on one pixel, which is 0xAARRGGBB with its colours already multiplied by its opacity. They
 * work on two channels at a time and have no branches, so that compilers vectorise loops of them.
 */
#ifndef PLATFORM_PIXEL_H
#define PLATFORM_PIXEL_H

#include <stdint.h>

#define PIXEL_ALPHA 0xff000000U
#define EVEN_BYTES 0x00ff00ffU

/* For a function that loops over pixels. Where the system can choose between two builds of it as
 * the program loads, one is for processors with AVX2, which take less than half as long. */
#ifdef HAVE_TARGET_CLONES
#define PIXEL_LOOP __attribute__((target_clones("avx2", "default")))
#else
#define PIXEL_LOOP
#endif

enum { WHOLE_SHARE = 256 };

/* `share` is in 256ths. */
static inline uint32_t pixel_scaled(uint32_t pixel, uint32_t share)
{
    uint32_t even = (pixel & EVEN_BYTES) * share;
    uint32_t odd = (pixel >> 8 & EVEN_BYTES) * share;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/* Goes `share` 256ths of the way from one pixel to another. */
static inline uint32_t pixel_mixed(uint32_t from, uint32_t to, uint32_t share)
{
    uint32_t even = (from & EVEN_BYTES) * (WHOLE_SHARE - share) + (to & EVEN_BYTES) * share;
    uint32_t odd =
        (from >> 8 & EVEN_BYTES) * (WHOLE_SHARE - share) + (to >> 8 & EVEN_BYTES) * share;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

static inline uint32_t pixel_over(uint32_t pixel, uint32_t ground)
{
    return pixel + pixel_scaled(ground, WHOLE_SHARE - (pixel >> 24));
}

/* From 0xAARRGGBB whose colours are not multiplied yet. */
static inline uint32_t pixel_premultiplied(uint32_t plain)
{
    return pixel_scaled(plain | PIXEL_ALPHA, (plain >> 24) + 1);
}

/* From 0xRRGGBBAA. */
static inline uint32_t pixel_of_colour(uint32_t colour)
{
    return pixel_premultiplied(colour >> 8 | colour << 24);
}

/* Multiplies each channel by another pixel's. */
static inline uint32_t pixel_tinted(uint32_t pixel, uint32_t tint)
{
    uint32_t tinted = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        tinted |= (pixel >> shift & 0xff) * ((tint >> shift & 0xff) + 1) >> 8 << shift;
    }
    return tinted;
}

#endif
