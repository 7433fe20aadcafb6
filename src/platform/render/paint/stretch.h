/* How a frame's pixels become the window's. They differ only while a resize is settling. */
#ifndef PLATFORM_STRETCH_H
#define PLATFORM_STRETCH_H

#include "platform/geometry.h"
#include "support.h"

/* The logical screen in the frame's pixels, and in the window's. */
typedef struct Stretch {
    SDL_Rect from, to;
} Stretch;

static inline Vec stretch_point(const Stretch *stretch, Vec point)
{
    SDL_Rect from = stretch->from;
    SDL_Rect to = stretch->to;
    return (Vec){(float)to.x + (point.x - (float)from.x) * (float)to.w / (float)from.w,
                 (float)to.y + (point.y - (float)from.y) * (float)to.h / (float)from.h};
}

/* Rectangles that touch still touch. */
static inline SDL_Rect stretch_rect(const Stretch *stretch, SDL_Rect rect)
{
    Vec near_corner = stretch_point(stretch, (Vec){(float)rect.x, (float)rect.y});
    Vec far_corner =
        stretch_point(stretch, (Vec){(float)(rect.x + rect.w), (float)(rect.y + rect.h)});
    SDL_Point corner = {nearest(near_corner.x), nearest(near_corner.y)};
    return (SDL_Rect){corner.x, corner.y, nearest(far_corner.x) - corner.x,
                      nearest(far_corner.y) - corner.y};
}

#endif
