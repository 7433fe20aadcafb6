/* Turning, zooming and recolouring a raster, in steps coarse enough for the results to be reused.
 */
#ifndef PLATFORM_TRANSFORM_H
#define PLATFORM_TRANSFORM_H

#include "platform/draw.h"
#include "raster.h"

/* All zero is the plain look. */
typedef struct Transform {
    SDL_Point pivot; /* in screen pixels from the art's origin; it is the result's origin */
    SDL_Point zoom;  /* steps away from life size; mirroring is a negative zoom */
    int turn;
    int flash;
    int hue, saturation, brightness;
} Transform;

/* The transform nearest to a look, with no pivot yet. */
Transform transform_from_look(const Look *look);
bool transform_is_plain(const Transform *transform);

/* It may still be turned or mirrored. */
bool transform_is_unzoomed(const Transform *transform);

/* Where the transform takes a point that is measured from the pivot. */
Vec transform_move(const Transform *transform, Vec point);

/* `source` has `detail` pixels to each of the result's, along each axis. */
Raster transform_raster(const Transform *transform, const Raster *source, int detail);

#endif
