/* Turning, zooming and recolouring a raster, in steps coarse enough for the results to be reused.
 */
#ifndef PLATFORM_POSE_H
#define PLATFORM_POSE_H

#include "platform/draw.h"
#include "raster.h"

/* All zero is the plain look. */
typedef struct Pose {
    SDL_Point pivot; /* in screen pixels from the art's origin; it is the result's origin */
    SDL_Point zoom;  /* steps away from life size; mirroring is a negative zoom */
    int turn;
    int flash;
    int hue, saturation, brightness;
} Pose;

/* The pose nearest to a look, with no pivot yet. */
Pose pose_from_look(const Look *look);
bool pose_is_plain(const Pose *pose);

/* It may still be turned or mirrored. */
bool pose_is_life_size(const Pose *pose);

/* Where the pose takes a point that is measured from the pivot. */
Vec pose_move(const Pose *pose, Vec point);

/* `source` has `detail` pixels to each of the result's, along each axis. */
Raster pose_raster(const Pose *pose, const Raster *source, int detail);

#endif
