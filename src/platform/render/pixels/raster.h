/* Pixels in memory. Nothing here touches shared state, so any thread may call it. */
#ifndef PLATFORM_RASTER_H
#define PLATFORM_RASTER_H

#include "pixel.h"
#include "support.h"

#define RASTER_FORMAT SDL_PIXELFORMAT_ARGB8888

/* With no pixels there is nothing to see. */
typedef struct Raster {
    uint32_t *pixels; /* see pixel.h; the rows follow one another with no gap */
    SDL_Rect area;    /* where they lie, from the origin of the thing that they show */
} Raster;

typedef struct Edges {
    int left, top, right, bottom;
} Edges;

/* The pixel at a place within `area`. */
static inline uint32_t *raster_at(const Raster *raster, int x, int y)
{
    return raster->pixels + (ptrdiff_t)(y - raster->area.y) * raster->area.w + (x - raster->area.x);
}

/* A transparent raster. It has no pixels if the area is empty, or too large to be made. */
Raster raster_blank(SDL_Rect area);

/* Its area stays. */
void raster_free(Raster *raster);

/* A copy of the visible pixels of a surface, as far as they lie within `size`. The surface is in
 * SDL_PIXELFORMAT_ARGB8888 or SDL_PIXELFORMAT_ABGR8888, and not premultiplied. */
Raster raster_from_surface(const SDL_Surface *surface, SDL_Point size);

/* Crops to the visible pixels. */
void raster_trim(Raster *raster);

/* Surrounds it with one transparent pixel, which gives soft edges to what is resampled from it. */
void raster_add_rim(Raster *raster);

/* A large rectangle of wholly opaque pixels, placed like `area`; empty if there is none. */
SDL_Rect raster_solid_part(const Raster *raster);

/* A disc about the origin. `rgb` is 0xRRGGBB. */
Raster raster_disc(float radius, uint32_t rgb);

/* Stretches art of size `from` to size `to`, leaving its edges as thick as they are. */
Raster raster_sliced(const Raster *art, SDL_Point from, SDL_Point to, Edges edges);

#endif
