/* Pixels in memory. Nothing here touches shared state, so any thread may call it. */
#ifndef PLATFORM_RASTER_H
#define PLATFORM_RASTER_H

#include "support.h"

#define RASTER_FORMAT SDL_PIXELFORMAT_ARGB8888

/* Colours are not premultiplied. With no surface there is nothing to see. */
typedef struct Raster {
    SDL_Surface *surface;
    SDL_Rect area; /* where the surface lies, from the origin of the thing it shows */
} Raster;

typedef struct Edges {
    int left, top, right, bottom;
} Edges;

static inline uint32_t *surface_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

/* A transparent raster. It has no surface if the area is empty, or too large to be made. */
Raster raster_blank(SDL_Rect area);
void raster_free(Raster *raster);

/* A copy of the visible pixels of an SDL_PIXELFORMAT_RGBA32 surface, as far as they lie within
 * `size`. */
Raster raster_from_rgba(const SDL_Surface *surface, SDL_Point size);

/* Crops to the visible pixels. */
void raster_trim(Raster *raster);

/* A large rectangle of wholly opaque pixels, placed like `area`; empty if there is none. */
SDL_Rect raster_solid_part(const Raster *raster);

/* A disc about the origin. `rgb` is 0xRRGGBB. */
Raster raster_disc(float radius, uint32_t rgb);

/* Stretches art of size `from` to size `to`, leaving its edges as thick as they are. */
Raster raster_sliced(const Raster *art, SDL_Point from, SDL_Point to, Edges edges);

#endif
