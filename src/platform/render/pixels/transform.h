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

/* Whether it turns, zooms or mirrors. */
bool transform_moves(const Transform *transform);

/* Its flash and filter alone. */
Transform transform_colours(const Transform *transform);

/* These take a source that has `detail` pixels to each of the result's, along each axis. */

/* Where the corners of a source's area go, clockwise from its top left. */
void transform_corners(const Transform *transform, SDL_Rect area, int detail, Vec corners[4]);

/* The whole pixels that a source's area then covers. */
SDL_Rect transform_bounds(const Transform *transform, SDL_Rect area, int detail);

/* The source must have a rim (raster_add_rim). */
Raster transform_raster(const Transform *transform, const Raster *source, int detail);

#endif
