/* Painting one raster on another. SDL's blitters are not used: they have no fast way with faded or
 * tinted pictures, and take longer to set up than a small picture takes to paint.
 *
 * Each function is given the part of the target to paint, which both rasters must cover. */
#ifndef PLATFORM_BLEND_H
#define PLATFORM_BLEND_H

#include "raster.h"

#define NO_TINT 0xffffffffU

/* Lays a pixel's colour over what is there. */
void blend_fill(const Raster *target, SDL_Rect part, uint32_t pixel);

/* Replaces what is there. */
void blend_copy(const Raster *target, SDL_Rect part, const Raster *source);

/* Lays a raster over what is there, multiplied by the pixel `tint`. */
void blend_over(const Raster *target, SDL_Rect part, const Raster *source, uint32_t tint);

#endif
