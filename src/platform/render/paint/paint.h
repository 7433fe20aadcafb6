/* Replays a display list, on a GPU or into pixels in memory. */
#ifndef PLATFORM_PAINT_H
#define PLATFORM_PAINT_H

#include "gpu.h"

#define BAR_COLOUR 0x0d0816ffU

typedef struct Painter {
    Gpu gpu;       /* it has no renderer if `target` is to be painted */
    Raster target; /* it covers every region that is asked for */
} Painter;

/* Repaints one region of the frame from the ground up. */
void paint_region(const Painter *painter, const Frame *frame, SDL_Rect region);

#endif
