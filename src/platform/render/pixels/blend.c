#include "blend.h"

#include <string.h>

void blend_fill(const Raster *target, SDL_Rect part, uint32_t pixel)
{
    for (int y = part.y; y < part.y + part.h; y++) {
        uint32_t *to = raster_at(target, part.x, y);
        if (pixel >= PIXEL_ALPHA) {
            SDL_memset4(to, pixel, part.w);
            continue;
        }
        for (int x = 0; x < part.w; x++) {
            to[x] = pixel_over(pixel, to[x]);
        }
    }
}

void blend_copy(const Raster *target, SDL_Rect part, const Raster *source)
{
    for (int y = part.y; y < part.y + part.h && part.w > 0; y++) {
        memcpy(raster_at(target, part.x, y), raster_at(source, part.x, y),
               part.w * sizeof(uint32_t));
    }
}

static void row_over(uint32_t *restrict to, const uint32_t *restrict from, int width, uint32_t tint)
{
    uint32_t opacity = tint >> 24;
    if (tint == NO_TINT) {
        for (int x = 0; x < width; x++) {
            to[x] = pixel_over(from[x], to[x]);
        }
    } else if (tint == opacity * 0x01010101U) {
        for (int x = 0; x < width; x++) {
            to[x] = pixel_over(pixel_scaled(from[x], opacity + 1), to[x]);
        }
    } else {
        for (int x = 0; x < width; x++) {
            to[x] = pixel_over(pixel_tinted(from[x], tint), to[x]);
        }
    }
}

void blend_over(const Raster *target, SDL_Rect part, const Raster *source, uint32_t tint)
{
    for (int y = part.y; y < part.y + part.h && part.w > 0; y++) {
        row_over(raster_at(target, part.x, y), raster_at(source, part.x, y), part.w, tint);
    }
}
