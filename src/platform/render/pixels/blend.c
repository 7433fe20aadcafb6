#include "blend.h"

#include <string.h>

/* Rows of pixels, from the top left corner of the part that is painted. */
typedef struct Rows {
    uint32_t *first;
    ptrdiff_t pitch;
} Rows;

static Rows rows_of(const Raster *raster, SDL_Rect part)
{
    return (Rows){raster_at(raster, part.x, part.y), raster->area.w};
}

PIXEL_LOOP static void fill_rows(Rows rows, int width, int height, uint32_t pixel)
{
    for (int y = 0; y < height; y++) {
        uint32_t *to = rows.first + y * rows.pitch;
        for (int x = 0; x < width; x++) {
            to[x] = pixel >= PIXEL_ALPHA ? pixel : pixel_over(pixel, to[x]);
        }
    }
}

void blend_fill(const Raster *target, SDL_Rect part, uint32_t pixel)
{
    if (!SDL_RectEmpty(&part)) {
        fill_rows(rows_of(target, part), part.w, part.h, pixel);
    }
}

void blend_copy(const Raster *target, SDL_Rect part, const Raster *source)
{
    for (int y = part.y; y < part.y + part.h && part.w > 0; y++) {
        memcpy(raster_at(target, part.x, y), raster_at(source, part.x, y),
               part.w * sizeof(uint32_t));
    }
}

static inline void row_over(uint32_t *restrict to, const uint32_t *restrict from, int width,
                            uint32_t tint)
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

PIXEL_LOOP static void rows_over(Rows to, Rows from, int width, int height, uint32_t tint)
{
    for (int y = 0; y < height; y++) {
        row_over(to.first + y * to.pitch, from.first + y * from.pitch, width, tint);
    }
}

void blend_over(const Raster *target, SDL_Rect part, const Raster *source, uint32_t tint)
{
    if (!SDL_RectEmpty(&part)) {
        rows_over(rows_of(target, part), rows_of(source, part), part.w, part.h, tint);
    }
}
