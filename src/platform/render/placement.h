/* How logical coordinates become pixels of the frame. Each viewport has its own. */
#ifndef PLATFORM_PLACEMENT_H
#define PLATFORM_PLACEMENT_H

#include "platform/geometry.h"
#include "support.h"

typedef struct Placement {
    SDL_Point origin; /* whole, so that what is drawn looks the same wherever a viewport is */
    float scale;      /* pixels to a logical pixel */
    SDL_Rect bounds;  /* the widest that the clip can be */
    SDL_Rect clip;
    Vec shift;
} Placement;

/* Halves always go the same way, so that what is moved by whole pixels keeps its shape. */
static inline int snap(float pixels)
{
    return (int)floorf(pixels + 0.5f);
}

/* The pixel nearest to a shifted point, once that has been moved by `nudge` pixels. */
static inline SDL_Point placement_point(const Placement *placement, Vec point, Vec nudge)
{
    Vec pixels = vec_add(vec_scale(vec_add(point, placement->shift), placement->scale), nudge);
    return (SDL_Point){placement->origin.x + snap(pixels.x), placement->origin.y + snap(pixels.y)};
}

/* The pixels of a shifted box. Each edge is rounded by itself, so boxes that touch still touch. */
static inline SDL_Rect placement_rect(const Placement *placement, Box box)
{
    Vec corner = vec_add(box_corner(box), placement->shift);
    Vec from = vec_scale(corner, placement->scale);
    Vec to = vec_scale(vec_add(corner, (Vec){box.w, box.h}), placement->scale);
    return (SDL_Rect){placement->origin.x + snap(from.x), placement->origin.y + snap(from.y),
                      snap(to.x) - snap(from.x), snap(to.y) - snap(from.y)};
}

#endif
