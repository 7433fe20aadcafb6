/* Replays a display list through a renderer, which may be a GPU's or SDL's software one. */
#ifndef PLATFORM_PAINT_H
#define PLATFORM_PAINT_H

#include "frame.h"

typedef struct Painter {
    SDL_Renderer *renderer;
    SDL_Rect from; /* the logical screen in the frame's pixels */
    SDL_Rect to;   /* and in the window's: the same, except while a resize is settling */
} Painter;

/* Repaints one region of the frame from the ground up. */
void paint_region(const Painter *painter, const Frame *frame, SDL_Rect region);

/* Fills the parts of a window that the logical screen doesn't reach. */
void paint_bars(const Painter *painter, SDL_Point window);

#endif
