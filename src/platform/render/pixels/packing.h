/* Run-length packing of a raster. Most of the art is flat colour, so it packs small, and unpacks
 * in a fraction of the time that its SVG takes to rasterise. */
#ifndef PLATFORM_PACKING_H
#define PLATFORM_PACKING_H

#include "raster.h"

typedef struct Packed {
    uint32_t *words; /* NULL if there is nothing; free it */
    size_t count;
} Packed;

/* Gives nothing if the raster has no pixels, or there is no memory. */
Packed raster_pack(const Raster *raster);

/* `area` is that of the raster that was packed. */
Raster raster_unpack(Packed packed, SDL_Rect area);

#endif
